"""The kinds of fault that the soak suite deals out."""
