"""Everyday Korean sentences, composed from lists of words so that there are thousands, all correctly spaced."""

import random

OTHERS, WHICH = "친구 학생 아이 선배 후배 가수 화가 의사 선수 작가 아기 손님", "그 이 저"
FAMILY, WHOSE = "동생 언니 누나 오빠 형 엄마 아빠 삼촌 이모 고모", "우리 내 친구 친구의"
TIMES = "오늘 어제 아까 방금 그날 아침에 저녁에 주말에 밤에 낮에 오후에 방학에 봄에 가을에"
DAYS, HOURS = "오늘 어제 그날", "아침 저녁 오후 밤 새벽 낮"
PLACES = (
    "학교 교실 도서관 공원 시장 집 방 운동장 식당 가게 병원 바다 바닷가 서울 부산 마을 서점 극장 학원 산 강 강가 역"
)
SIDES = "앞 뒤 옆 근처"
MANNERS = "빨리 천천히 조용히 다시 또 먼저 벌써 드디어 안 못"
# Things, and what one does with them.
DEEDS = [
    ("밥 빵 사과 김밥 라면 과자 고기 수박 국수 떡 떡국 감자 김치 바나나", "먹었 샀 골랐 나누었 남겼"),
    ("물 우유 주스 차 커피 녹차", "마셨 샀 쏟았 주문했"),
    ("책 편지 신문 시 시집 소설 소설책 만화 만화책 일기", "읽었 보았 찾았 펼쳤"),
    ("가방 우산 신발 모자 안경 연필 지갑 시계 공 공책 자전거 사진 사진기", "샀 찾았 빌렸 골랐 잃어버렸 가져왔"),
    ("공부 숙제 운동 청소 노래 이야기 게임 요리 축구 산책", "했 시작했 끝냈 마쳤"),
]
MOVES = "갔 왔 도착했 들렀 다녀왔 돌아왔"


def particle(word: str, after_consonant: str, after_vowel: str) -> str:
    """Syllables are numbered so that every 28th has no final consonant."""
    return word + (after_consonant if (ord(word[-1]) - ord("가")) % 28 else after_vowel)


def compose(rng: random.Random) -> str:
    def one(words: str) -> str:
        return rng.choice(words.split())

    def maybe(chance: float, words: str) -> str:
        return words if rng.random() < chance else ""

    def person() -> str:
        if rng.random() < 0.5:
            return f"{maybe(0.4, one(WHOSE))} {one(FAMILY)}"
        return f"{maybe(0.25, one(WHICH))} {one(OTHERS)}{maybe(0.2, '들')}"

    def place(marker: str) -> str:
        return f"{one(PLACES)}{maybe(0.3, ' ' + one(SIDES))}{marker}"

    def verb(stems: str) -> str:
        return f"{maybe(0.3, one(MANNERS))} {one(stems)}{one('다 어 어요 습니다 지요')}"

    marker = rng.choice([("이", "가"), ("이", "가"), ("은", "는"), ("도", "도")])
    who = particle(person(), *marker) if rng.random() < 0.85 else one("나는 저는 우리는 내가 우리가 나도")
    when = maybe(0.4, rng.choice([one(TIMES), f"{one(DAYS)} {one(HOURS)}에"]))
    if rng.random() < 0.3:
        company = maybe(0.5, particle(person(), *rng.choice([("과", "와"), ("이랑", "랑")])))
        rest = f"{company} {place(one('에 에 에 에도 에만'))} {verb(MOVES)}"
    else:
        things, stems = rng.choice(DEEDS)
        # Speech often drops the object's particle.
        what = particle(one(things), *rng.choice([("을", "를"), ("을", "를"), ("도", "도"), ("", "")]))
        rest = f"{maybe(0.55, place('에서'))} {what} {verb(stems)}"
    return " ".join(f"{when} {who} {rest}".split())


def composed(count: int) -> list[str]:
    """Sentences that differ in more than their spaces."""
    rng = random.Random(0)
    found: dict[str, str] = {}
    while len(found) < count:
        sentence = compose(rng)
        found.setdefault(sentence.replace(" ", ""), sentence)
    return list(found.values())
