"""Setting a table: who sits where and with what, the rules, and the way in for phones."""
