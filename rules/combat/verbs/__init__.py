"""What creatures and the DM can declare."""
