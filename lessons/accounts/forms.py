from datetime import timedelta
from http import HTTPStatus
from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm, UserCreationForm
from django.contrib.auth.models import User

from lessons.core.throttle import ThrottledError, client_address, refund, spend

GUESS_PERIOD = timedelta(minutes=15)
GUESSES_AT_A_NAME_FROM_AN_ADDRESS = 8  # Classmates behind the same address can still sign in.
GUESSES_FROM_AN_ADDRESS = 500
GUESSES_AT_A_NAME = 100


class SignInForm(AuthenticationForm):
    """Signing in by a name in any letter case, with wrong guesses limited."""

    error_messages = AuthenticationForm.error_messages | {
        "invalid_login": "That name and password don't match an account. Check both; capitals matter in the password."
    }
    status = HTTPStatus.OK

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = "Name"

    def clean_username(self) -> str:
        typed: str = self.cleaned_data["username"]
        names = list(User.objects.filter(username__iexact=typed).values_list("username", flat=True))
        return names[0] if len(names) == 1 else typed

    def clean(self) -> dict[str, Any]:
        if self.errors or self.request is None:
            return self.cleaned_data
        name, address = self.cleaned_data["username"].casefold(), client_address(self.request)
        limits = {
            f"{name} at {address}": GUESSES_AT_A_NAME_FROM_AN_ADDRESS,
            f"address {address}": GUESSES_FROM_AN_ADDRESS,
            f"name {name}": GUESSES_AT_A_NAME,
        }
        # Counted before the password is tried, so that guesses sent all at once can't outrun the count.
        try:
            for who, limit in limits.items():
                spend("sign in", who, limit=limit, per=GUESS_PERIOD)
        except ThrottledError as error:
            self.status = HTTPStatus.TOO_MANY_REQUESTS
            raise forms.ValidationError(f"Too many wrong passwords. {error.advice}") from error
        cleaned = super().clean()
        for who in limits:
            refund("sign in", who)
        return cleaned


class SignUpForm(UserCreationForm):  # type: ignore[type-arg]  # Generic only in the stubs.
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        name, password, again = (self.fields[field] for field in ("username", "password1", "password2"))
        name.label = "Name"
        name.help_text = "Letters, digits and @ . + - _, with no spaces. It needn't be your real name."
        password.help_text = "At least 8 characters. We have no e-mail address to reset it by, so keep it safe."
        again.label, again.help_text = "Password again", ""


class DeleteForm(forms.Form):
    understood = forms.BooleanField(
        label="I understand that this can't be undone",
        error_messages={"required": "Tick this box to delete your data."},
    )
    password = forms.CharField(strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"}))

    def __init__(self, user: User | None, data: Any) -> None:
        super().__init__(data)
        self.user = user
        if user is None:
            del self.fields["password"]

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        if self.user and not self.user.check_password(password):
            raise forms.ValidationError("That isn't your password.")
        return password
