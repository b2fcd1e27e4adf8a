from django.contrib.auth.views import LoginView, LogoutView
from django.urls import path

app_name = "accounts"
urlpatterns = [
    path("", LoginView.as_view(), name="account"),
    path("sign-in/", LoginView.as_view(), name="sign_in"),
    path("sign-up/", LoginView.as_view(), name="sign_up"),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
]
