"""Languages that a test makes out of English."""

import json
import re

from tests.web.sources import bundle, launch_with_bundle

_MANIFEST = re.compile(r'(?<=id="manifest">).*?(?=</script>)')
_BLANK_OR_WORD = re.compile(r"(\{\{.*?\}\})|[A-Za-z]+")


def launch_with_languages(launch, folder, languages, entries=None):
    """A server with English and only these languages, each a function that changes an English word.

    `entries` has templates of a language's own, by its tag. Each language's name is its tag.
    """
    files = bundle()
    manifest = json.loads(_MANIFEST.search(files["index.html"])[0])
    english = manifest["words"]["en"]
    manifest |= {"words": {"en": english}, "languages": {"en": manifest["languages"]["en"]}}
    for tag, change in languages.items():
        own = {"page.direction": "ltr"} | (entries or {}).get(tag, {})
        manifest["languages"][tag] = {"name": tag, "direction": own["page.direction"]}
        manifest["words"][tag] = {name: href.replace("/en.", f"/{tag}.") for name, href in english.items()}
        for section, href in english.items():
            templates = json.loads(files[href.removeprefix("web/")])
            changed = {key: _translated(template, change) for key, template in templates.items()}
            files[manifest["words"][tag][section].removeprefix("web/")] = json.dumps(changed | own)
    compact = json.dumps(manifest, separators=(",", ":"))
    files["index.html"] = _MANIFEST.sub(lambda _: compact, files["index.html"])
    return launch_with_bundle(launch, folder / "languages", files)


def _translated(template, change):
    return _BLANK_OR_WORD.sub(lambda found: found[1] or change(found[0]), template)
