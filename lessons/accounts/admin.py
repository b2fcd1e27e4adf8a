"""The staff pages sign in under the same limits as everyone else."""

from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm

from lessons.accounts.forms import SignInForm


class StaffSignInForm(SignInForm, AdminAuthenticationForm):
    pass


admin.site.login_form = StaffSignInForm
admin.site.site_header = admin.site.site_title = "Seven Layers staff"
