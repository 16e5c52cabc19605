/** The 5D may be claimed for a triplet. */
export const CLAIM = { hand: "123456T78T2355D9D", voidSuit: "CHARACTERS", offered: "5D" };

/** One table for each phase that has a choice. On the `TURN`, the kong is clearly best. */
export const TABLES = {
  EXCHANGE: { hand: "1259T123456D1789W", phase: "EXCHANGE" },
  VOID_SUIT: { hand: "1259T123456D1789W" },
  TURN: { hand: "3357D3333667788W", voidSuit: "BAMBOO" },
  AFTER_TRIPLET: { hand: "123456W789T99W[555T]", voidSuit: "DOTS", phase: "AFTER_TRIPLET" },
  AFTER_KONG: { hand: "123456W789T99W(5555T)", voidSuit: "DOTS", phase: "AFTER_KONG" },
  CLAIM,
  ROB_KONG: { hand: "4699T123456789D", voidSuit: "CHARACTERS", offered: "5T", phase: "ROB_KONG" },
};
