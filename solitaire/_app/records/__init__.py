"""What has been played: the history, the statistics, the calendar and the backup."""
