"""English in; ranked readings out. Private to mapless."""
