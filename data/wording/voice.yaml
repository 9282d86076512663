# What speech says for itself.
voice:
  no_extra: >-
    The "{extra}" extra is not installed. In the mapless folder, run:
    uv sync --inexact --extra {extra}   or: pip install ".[{extra}]"
  no_portaudio: "Sound needs the PortAudio library, which is not installed. {cure}"
  portaudio_linux: "Install it with: sudo apt install libportaudio2 (Fedora: sudo dnf install portaudio)"
  portaudio_mac: "Install it with: brew install portaudio"
  no_microphone: >-
    No microphone can be opened ({why}). Plug one in and let this terminal use it, or set
    MAPLESS_MICROPHONE to one that "python -m sounddevice" lists.
  no_loudspeaker: >-
    No loudspeaker can be opened ({why}). Plug one in, or set MAPLESS_LOUDSPEAKER to one that
    "python -m sounddevice" lists.
  no_such_device: 'none has "{name}" in its name'
  stalled: it sends no sound
  no_keys: --voice needs a terminal, to press its key in. In a pipe or with --json, use --audio FILE.
  no_network: >-
    Hugging Face cannot be reached for {name}. Go online for one run, or put these files from
    {repository} in {folder}: {files}.
  no_such_model: >-
    Hugging Face does not give {name} from {repository}. Check MAPLESS_WHISPER and MAPLESS_PIPER,
    or unset them for the defaults.
  no_such_voice: "MAPLESS_PIPER: {name} is neither a file nor the name of a voice, such as {example}."
  bad_folder: "{folder} cannot hold the models ({why}). Name another folder with --models."
  bad_model: "{path} is not a usable model ({why}). Move the model away, and it will be fetched again."
  skipped: Speech was skipped with Ctrl-C. It will be tried again the next time.
  failed: "Speech failed ({why})."
  without_voice: The fight goes on by keyboard.
  without_speak: The fight goes on without narration aloud.
  fetching: "Fetching {name} into {folder}, this once. Ctrl-C plays without it."
  converting: Converting Whisper, this once.

  no_recording: "{path}: there is no such file."
  not_sound: "{path}: this is not a recording. WAV, FLAC, MP3, Ogg and M4A all work."
  long_recording: "{path}: a recording is one spoken line, of at most {limit} seconds."

  hint_listen: Space listens.
  hint_retry: The microphone failed. Type, or press Space to try it again.
  recognising: Making it out…
  hint_hush: Esc stops the voice.
  listening: "● Listening. A pause or Space ends the line; Esc drops it."
  nothing_heard: No speech was heard.
  dead_microphone: >-
    The microphone gave pure silence. Unmute it and let this terminal use it, or set
    MAPLESS_MICROPHONE to another that "python -m sounddevice" lists.
  too_long: "Nothing was done: a spoken line can last {limit} seconds. Space ends one in a loud room."
