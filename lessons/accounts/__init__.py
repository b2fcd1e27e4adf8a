"""Optional accounts: a name and a password."""
