"""What the phone's page is made and checked with."""
