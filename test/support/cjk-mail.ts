// Made-up good mail in Japanese, Chinese and Korean.

const LANGUAGES = [
  {
    senders: [
      "総務部 <soumu@kaisha.example>",
      "読書会 <hon@dokusho.example>",
      "研究室 <lab@daigaku.example>",
    ],
    subjects: [
      "来週の打ち合わせについて",
      "議事録を送ります",
      "週末の予定",
      "資料の確認のお願い",
      "先日はありがとう",
    ],
    sentences: [
      "いつもお世話になっております。",
      "来週の会議は水曜日の午後三時からに変更になりました。",
      "資料の二ページ目の数字を直しましたので、ご確認ください。",
      "土曜日は駅の北口で十時に待ち合わせましょう。",
      "借りていた本は次に会うときに返します。",
      "実験の結果がそろったので、明日まとめて報告します。",
      "雨が続いていますが、体調はいかがですか。",
      "どうぞよろしくお願いいたします。",
    ],
  },
  {
    senders: [
      "项目组 <xiangmu@gongsi.example>",
      "家长会 <jiazhang@xuexiao.example>",
      "羽毛球队 <qiu@shequ.example>",
    ],
    subjects: ["下周例会安排", "会议记录", "周末聚餐", "请看一下修改稿", "出差行程"],
    sentences: [
      "大家好，下周的例会改到周三下午两点。",
      "我已经把第二章改好了，请有空的时候看一下。",
      "周六晚上我们在老地方吃饭，你能来吗？",
      "上次借的书我下周带到办公室还给你。",
      "测试的时候发现两个小问题，明天再一起讨论。",
      "火车票已经买好了，周五早上八点出发。",
      "最近天气变冷了，注意身体。",
      "有问题随时给我打电话，谢谢。",
    ],
  },
  {
    senders: ["개발팀 <team@hoesa.example>", "등산 모임 <san@moim.example>", "도서관 <book@doseo.example>"],
    subjects: ["다음 주 회의 일정", "회의록 공유", "주말 약속", "초안 검토 부탁", "출장 일정"],
    sentences: [
      "안녕하세요, 잘 지내시죠?",
      "다음 주 회의는 수요일 오후 세 시로 바뀌었습니다.",
      "보고서 초안을 고쳤으니 한번 봐 주세요.",
      "토요일 아침 아홉 시에 역 앞에서 만나요.",
      "빌린 책은 다음에 만날 때 돌려드릴게요.",
      "시험 결과는 내일 정리해서 보내겠습니다.",
      "날씨가 추워졌는데 감기 조심하세요.",
      "감사합니다.",
    ],
  },
];

/** The sender, subject and body of the message with this number. */
export function cjkHam(number) {
  const { senders, subjects, sentences } = LANGUAGES[number % LANGUAGES.length];
  const pick = (choices, salt) =>
    choices[(Math.imul(number * 8 + salt + 1, 0x9e3779b1) >>> 16) % choices.length];
  return {
    from: pick(senders, 0),
    subject: pick(subjects, 1),
    body: [2, 3, 4].map((salt) => pick(sentences, salt)).join("\n"),
  };
}
