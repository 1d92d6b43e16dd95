"""What each command does, one module a command. None of them prints."""
