"""Checks the particles and the style of all Korean text.

Many particles have two forms. The right one depends on whether the previous word ends in a consonant, which is not
known for an argument. So a message puts a noun after the argument, or puts the argument at the end.
"""

import re

import pytest
import yaml

from harness import CHECKOUT

# The form after a consonant, and the form after a vowel.
PAIRS = [("은", "는"), ("이", "가"), ("을", "를"), ("과", "와"), ("으로", "로"), ("이나", "나"), ("이라", "라"), ("이에요", "예요")]
PAIRED = "|".join(rf"{a}(?:\({b}\)|/{b}\b)" for pair in PAIRS for a, b in (pair, pair[::-1])) + r"|\((?:으|이)\)"
PARTICLE = r"(?:[은는이가을를]|[과와][는도의]?|으?로[는도만서써의]?|으?로부터|이?나|이?라[고는면서]?|이?란|이에요|예요|여[야서도])(?![가-힣])"
# A particle after brackets belongs to the word before them: 제한({0})을.
BRACKETS = r"(?<=[\w}\"`])\([^()]*\)"


def faults_in(text):
    if re.search(PAIRED, text):
        yield "paired particle"
    if re.search(r"\{\w+\}[\"'`)\]*”’]*" + PARTICLE, re.sub(BRACKETS, "", text.replace("{answer}", "answer"))):
        yield "particle after an argument"
    for syllable, particle in re.findall(rf"([가-힣]){BRACKETS}({PARTICLE})", text):
        final = (ord(syllable) - ord("가")) % 28  # 0 is no final consonant, and 8 is ㄹ, which takes 로
        for after_consonant, after_vowel in PAIRS:
            needs_vowel_form = final == 0 or (final == 8 and after_vowel == "로")
            if particle == (after_consonant if needs_vowel_form else after_vowel):
                yield "wrong particle after brackets"
    if re.search(r"\b(contestant|setter|admin) (권한|역할|계정)", text):
        yield "untranslated role"
    if re.search(r"[해어아여워와겨려꿔써내빼싸] ?주세요|십시오", text):
        yield "a request must end in -세요, without 주세요"


def load(path):
    return yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)


def korean_texts():
    for path in (CHECKOUT / "judge/base/messages").glob("*.ko.yaml"):
        yield from load(path).items()
    for name, mistake in load(CHECKOUT / "config/mistakes.yaml")["mistakes"].items():
        yield from ((f"{name}.{part}", text["ko"]) for part, text in mistake.items())
    for path in (CHECKOUT / "README.ko.md", *CHECKOUT.glob("docs/ko/*.md")):
        lines = path.read_text(encoding="utf-8").splitlines()
        yield from ((f"{path.name}:{number}", line) for number, line in enumerate(lines, 1))


def test_no_korean_text_has_a_fault():
    texts = dict(korean_texts())
    assert {"refusal.role", "short-queue.hint", "tutorial.md:1"} <= texts.keys()
    assert [(key, fault) for key, text in texts.items() for fault in faults_in(text)] == []


@pytest.mark.parametrize("fault, texts", [
    ("paired particle", ["파일을(를) 읽습니다", "문제가(이) 없습니다", "폴더(으)로", "이름은/는 필요합니다"]),
    ("particle after an argument", ["{0}를 잡습니다", '"{1}"이 없습니다', "`{name}`으로는", "{0}({1})가 깁니다", "{0}여야 합니다"]),
    ("wrong particle after brackets", ["제한({0})를 넘습니다", "크기({0})이 큽니다", "파일({0})으로 저장합니다"]),
    ("untranslated role", ["setter 권한이 필요합니다"]),
    ("a request must end in -세요, without 주세요", ["다시 실행해 주세요", "실행하십시오"]),
])
def test_each_kind_of_fault_is_found(fault, texts):
    assert [list(faults_in(text)) for text in texts] == [[fault]] * len(texts)


def test_particles_with_one_form_and_words_that_start_like_a_particle_are_allowed():
    for text in "{0}의 답은 {1}입니다", "{0}에서 {1}가지", "제한({0})을 넘는 파일({1})로", "{0} 이상이다", "{0}이다":
        assert list(faults_in(text)) == [], text
