/** The simulator's baseline: races to 100 with both holding at 20, all in one loop, with xorshift dice. */
export function playBareRaces(games: number): number {
  let word = 0x2545f491;
  let starterWins = 0;
  for (let game = 0; game < games; game++) {
    let own = 0;
    let other = 0;
    let turnTotal = 0;
    let isStarter = 1;
    while (own + turnTotal < 100) {
      word ^= word << 13;
      word ^= word >>> 17;
      word ^= word << 5;
      const face = ((word >>> 1) % 6) + 1;
      turnTotal = face === 1 ? 0 : turnTotal + face;
      if (face === 1 || (turnTotal >= 20 && own + turnTotal < 100)) {
        const banked = own + turnTotal;
        own = other;
        other = banked;
        turnTotal = 0;
        isStarter ^= 1;
      }
    }
    starterWins += isStarter;
  }
  return starterWins / games;
}
