"""Pixels. Everything here is a function of a scene, and needs no window."""
