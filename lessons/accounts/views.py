import json

from django.contrib import messages
from django.contrib.auth import login, logout, update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import PasswordChangeForm
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST, require_safe

from lessons.accounts import personal_data
from lessons.accounts.forms import DeleteForm, SignInForm, SignUpForm
from lessons.core.downloads import download
from lessons.core.methods import next_path, posted, read_or_write
from lessons.core.throttle import client_address, spend, throttle
from lessons.core.visitors import known_visitor

SIGN_UPS_AN_HOUR = 300  # From one address.
PASSWORD_CHECKS_AN_HOUR = 20


@never_cache
@require_safe
def account(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/account.html", {"holdings": personal_data.holdings(known_visitor(request))})


@never_cache
@read_or_write
@sensitive_post_parameters()
def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm(request, posted(request))
    if form.is_valid():
        login(request, form.get_user())
        return redirect(next_path(request) or "/")
    return render(request, "accounts/sign_in.html", {"form": form, "next": next_path(request)}, status=form.status)


@never_cache
@read_or_write
@sensitive_post_parameters()
def sign_up(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect(next_path(request) or "accounts:account")
    form = SignUpForm(posted(request))
    if form.is_valid() and (user := _create_user(request, form)):
        login(request, user)
        messages.success(request, f"Welcome, {user.username}. What you've done so far is now in your account.")
        return redirect(next_path(request) or "/")
    return render(request, "accounts/sign_up.html", {"form": form, "next": next_path(request)})


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:  # Ending an anonymous session would lose its progress for good.
        logout(request)
        messages.success(request, "You're signed out.")
    return redirect("/")


@never_cache
@read_or_write
@sensitive_post_parameters()
@login_required
def change_password(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    form = PasswordChangeForm(request.user, posted(request))
    if form.is_bound:
        throttle(request, "check password", limit=PASSWORD_CHECKS_AN_HOUR)
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        messages.success(request, "Your password is changed, and your other browsers are signed out.")
        return redirect("accounts:account")
    return render(request, "accounts/password.html", {"form": form})


@never_cache
@require_safe
def export(request: HttpRequest) -> HttpResponse:
    document = personal_data.document(_user(request), known_visitor(request))
    return download(json.dumps(document, cls=personal_data.Encoder, indent=1), "seven-layers-data.json")


@never_cache
@read_or_write
@sensitive_post_parameters()
def delete(request: HttpRequest) -> HttpResponse:
    user, visitor = _user(request), known_visitor(request)
    form = DeleteForm(user, posted(request))
    if form.is_bound:
        throttle(request, "check password", limit=PASSWORD_CHECKS_AN_HOUR)
    if form.is_valid():
        if person := user or visitor:
            person.delete()
        logout(request)
        messages.success(request, "Your data has been deleted.")
        return redirect("/")
    return render(request, "accounts/delete.html", {"form": form, "holdings": personal_data.holdings(visitor)})


def _create_user(request: HttpRequest, form: SignUpForm) -> User | None:
    spend("sign up", client_address(request), limit=SIGN_UPS_AN_HOUR)
    user: User = form.save(commit=False)  # Hashing is slow, so it stays outside the transaction.
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError:
        form.add_error("username", "That name has just been taken. If that was you, sign in.")
        return None
    return user


def _user(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None
