"""A private speech-dispatcher, whose only voice writes down what it is given."""

import os
import socket
import subprocess

from waiting import wait_for

LANGUAGES = ("en", "ga", "uk")

# Debian 12's sd_generic reads past the end of a text, and drops it if the bytes there are no UTF-8.
# Blocks that are each mapped afresh are full of zeros.
ZEROED_HEAP = {"MALLOC_PERTURB_": "0", "GLIBC_TUNABLES": "glibc.malloc.mmap_threshold=0"}


class SpeechServer:
    def __init__(self, folder):
        self.folder = folder
        self.env = {"SPEECHD_ADDRESS": f"unix_socket:{folder}/socket"}
        (folder / "said").touch()
        (folder / "speechd.conf").write_text(
            'AudioOutputMethod "alsa"\nAudioALSADevice "null"\n'
            f'AddModule "record" "sd_generic" "{folder}/record.conf"\nDefaultModule record\n'
        )

        # The voice goes on for as long as the file "hold" is there.
        command = (
            rf"printf '%s|%s\\n' \'$LANGUAGE\' \'$DATA\' >>{folder}/said; "
            f"test ! -e {folder}/hold || exec flock {folder}/talking sleep 60"
        )
        (folder / "record.conf").write_text(
            f'GenericExecuteSynth "{command}"\n'
            'GenericMaxChunkLength 8000\nGenericDelimiters "`"\nDefaultVoice "en"\n'
            + "".join(
                f'GenericLanguage "{code}" "{code}" "utf-8"\nAddVoice "{code}" "FEMALE1" "{code}"\n'
                for code in LANGUAGES
            )
        )
        self.start()

    def start(self):
        places = ["-C", self.folder, "-L", self.folder, "-P", self.folder / "pid"]
        address = ["-c", "unix_socket", "-S", self.folder / "socket"]
        self.process = subprocess.Popen(
            ["speech-dispatcher", "-s", "-t", "0", *places, *address],
            env=os.environ | ZEROED_HEAP,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_for(self._is_listening, "the speech server")

    def _is_listening(self):
        with socket.socket(socket.AF_UNIX) as client:
            return client.connect_ex(str(self.folder / "socket")) == 0

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def hold(self):
        (self.folder / "hold").touch()

    def is_talking(self):
        return subprocess.run(["flock", "-n", self.folder / "talking", "true"]).returncode != 0

    def said(self):
        """Each utterance begins with its language and a bar."""
        return (self.folder / "said").read_text()

    def expect(self, text, times=1):
        wait_for(lambda: self.said().count(text) >= times, lambda: f"{text!r} in {self.said()!r}")
