"""One submission's result, as `croupier check` shows it to a student."""

import json
from pathlib import Path

import msgspec

from ..results import Result
from .visibility import without_hidden_checks


def present(
    result: Result, *, as_json: bool, html: Path | None, arguments: tuple[str, str], in_full: bool = False
) -> bool:
    """Show the result, and say whether every check played passes. `arguments` are the assignment and path, as typed."""
    shown = without_hidden_checks(result)
    if as_json:
        print(json.dumps(msgspec.to_builtins(shown), indent=2))  # all ASCII, so it reads the same in any encoding
    else:
        from .terminal import print_result

        print_result(shown, arguments, in_full=in_full)
    if html:
        from .student_page import result_page

        html.parent.mkdir(parents=True, exist_ok=True)
        html.write_text(result_page(shown), encoding="utf-8")
    return all(check.status == "pass" for check in shown.checks if not check.by_hand)
