"""Speech in and out. Only `--voice`, `--speak` and `--audio` import any of it."""
