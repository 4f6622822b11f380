"""Reading the log, backups, the spreadsheet and Reset."""
