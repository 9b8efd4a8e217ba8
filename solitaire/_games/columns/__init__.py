"""What the games share in which runs are built down columns, and cards go home by suit."""
