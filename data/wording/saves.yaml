# Each follows the name of the file.
saves:
  missing: there is no such file.
  folder: this is a folder, not a saved fight.
  exists: >-
    this file already exists, and a save never overwrites one. Choose another name, or go on with
    a saved fight by "mapless resume".
  not_a_save: this is not a fight saved by mapless. To start from an encounter, use "mapless play".
  damaged: this save is damaged and cannot be read. It has been left as it is; try a backup.
  newer: >-
    this fight was saved by a newer mapless (format {theirs}; this one reads format {ours}).
    Upgrade mapless to open it.
  unfamiliar: this fight uses something that only a newer mapless knows. Upgrade mapless to open it.
  in_use: this fight is in use by another mapless. Quit that one first.
  moved_on: another mapless has played on in this fight. Quit, and resume it to catch up.
  moved: the file was moved or deleted during play. Put it back.
  disk_full: the disk is full. Free some space.
  disk_fault: the disk would not read or write it; it may be full. Free some space.
  read_only: the file or its folder is read-only, or closed to you. Use a folder you can write to.
  unusable: "{cause}."
