"""The real window: events in, frames and sounds out."""
