"""Who may see which hand, and the rhythm of those that are covered."""
