import pytest

from croupier.text_files import decode_text

PLAIN_CODE = "total = total + die  # add the roll to the turn\n" * 600
SAYINGS = {
    "cp1252": 'print("Le joueur a gagné la dernière manche, déjà !")\n',
    "mac_roman": 'print("Le joueur a gagné la dernière manche, déjà !")\n',
    "cp1250": 'print("Gracz wyrzucił szóstkę i kończy swoją kolejkę")\n',
    "cp1251": 'print("Игрок бросил кубики и выиграл")\n',
    "gb18030": 'print("玩家掷出了两个六，获得二十五分")\n',
    "utf-8": 'print("⚀ ⚁")\n',
    "utf-16-le": 'print("gagné")\n',
    "utf-16-be": 'print("gagné")\n',
}


@pytest.mark.parametrize("encoding", SAYINGS)
def test_the_only_foreign_line_may_come_late_in_a_long_file(encoding):
    text = f"\n{PLAIN_CODE}{SAYINGS[encoding]}{PLAIN_CODE}"
    assert decode_text(text.encode(encoding)) == text


def test_a_declared_encoding_is_honoured():
    text = '# -*- coding: cp1251 -*-\nprint("я")\n'
    assert decode_text(text.encode("cp1251")) == text


def test_plain_text_is_unchanged():
    assert decode_text(PLAIN_CODE.encode()) == PLAIN_CODE
