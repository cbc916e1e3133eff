// Numbers and times as people read them.

const short = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });

export const UNKNOWN = "unknown";
export const compact = (number) => short.format(number);
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);
export const dollars = (amount) =>
  amount === null ? UNKNOWN : `$${amount.toFixed(amount > 0 && amount < 0.1 ? 3 : 2)}`;
export const tokensIn = (tokens) => (tokens ? tokens.input + tokens.output : 0);

export function duration(seconds) {
  if (seconds < 59.5) return `${seconds < 10 ? +seconds.toFixed(1) : Math.round(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** With the day unless it is today, and the year unless it is this one. */
export function clock(moment, withDay = new Date(moment * 1000).toDateString() !== new Date().toDateString()) {
  const date = new Date(moment * 1000);
  const year = date.getFullYear() !== new Date().getFullYear() && { year: "numeric" };
  return date.toLocaleString([], {
    ...(withDay && { month: "short", day: "numeric" }),
    ...year,
    hour: "2-digit",
    minute: "2-digit",
  });
}

export const dateAndTime = (moment) => clock(moment, true);
