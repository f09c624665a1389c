"""Errors, parallel work and safe output."""
