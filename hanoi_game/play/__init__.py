"""What the user is doing. No pygame, clock or file: it is told what happened, and when."""
