"""Setting up a model from the page."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

from harness import CALL, PageTest


class Ollama(BaseHTTPRequestHandler):
    """A stand-in with one model. Only one of its two quotes is in any meeting."""

    def do_GET(self) -> None:
        self.answer({"models": [{"name": "qwen3:8b"}]})

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["content-length"]))
        found = [(4, "make it once a month", "The newsletter goes monthly"), (4, "book the venue", "Meet at a venue")]
        items = [{"line": line, "quote": quote, "kind": "decision", "text": text} for line, quote, text in found]
        self.answer({"message": {"content": json.dumps({"items": items})}})

    def answer(self, body: object) -> None:
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_: object) -> None:
        pass


class Models(PageTest):
    def open_beside_a_model(self) -> None:
        ollama = HTTPServer(("127.0.0.1", 0), Ollama)
        threading.Thread(target=ollama.serve_forever).start()
        self.addCleanup(ollama.server_close)
        self.addCleanup(ollama.shutdown)
        address = f"127.0.0.1:{ollama.server_port}"
        found = {"CANON_DETECT": "on", "OLLAMA_HOST": address, "CANON_LLAMA_HOST": address, "PATH": str(self.home)}
        self.place["env"].update(found)
        self.open()

    def test_the_first_spoken_meeting_offers_a_model(self) -> None:
        self.open_beside_a_model()
        self.drop("call.txt", CALL, None)
        self.assertIn("stays on this computer", self.see("dialog label", "qwen3:8b").text)
        self.see("dialog button", "Try it").click()
        self.see("dialog .subject", "The newsletter goes monthly")
        self.assertEqual((self.canon("extractor")["provider"], self.waiting()), ("builtin", []))
        self.see("dialog button", "Use this model").click()
        self.see(".statement", "Meet at a venue")

    def test_a_model_that_was_declined_is_not_offered_again(self) -> None:
        self.open_beside_a_model()
        self.drop("call.txt", CALL, None)
        self.see("dialog button", "Go on without a model").click()
        self.see(".report li", "from call.txt")
        self.drop("next.txt", CALL.replace("brochure", "poster"))
        self.assertEqual(self.canon("extractor")["provider"], "builtin")
