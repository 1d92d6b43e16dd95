"""What each kind of mistake is worth, from games between simulated players."""
