"""What summaries kept, lost and added, and whether it is more than chance."""
