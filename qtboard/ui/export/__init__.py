"""CSV export, pictures and MP4 video of a match, from the window or the command line."""
