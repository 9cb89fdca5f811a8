// The panel that shows progress and trouble while the game cannot.

import { texts } from './contents.js';

const element = (id) => document.getElementById(id);
const primary = (code) => code.split('-')[0].toLowerCase();
const codes = Object.keys(texts);
const nearest = (wanted) => codes.find((it) => it === wanted) ?? codes.find((it) => primary(it) === primary(wanted));
const language = navigator.languages.map(nearest).find(Boolean) ?? 'en';

export const say = (key) => texts[language][key];

let hasFailed = false;

document.documentElement.lang = language;
element('no-script').remove();
element('retry').textContent = say('retry');

function show(key, { share, retry, detail }) {
  if (hasFailed) return;
  element('status').hidden = false;
  element('message').textContent = say(key);
  element('progress').hidden = Boolean(retry);
  if (share === undefined) element('progress').removeAttribute('value');
  else element('progress').value = share;
  element('detail').hidden = !detail;
  element('detail').textContent = detail ?? '';
  element('retry').hidden = !retry;
  element('retry').onclick = (event) => {
    event.preventDefault();
    retry();
  };
}

/** `share` is from 0 to 1, or undefined if it is not known. */
export const showProgress = (key, share) => show(key, { share });

export const showTrouble = (key, retry) => show(key, { retry });

/** The game cannot go on. The first cause stays, since later errors follow from it. */
export function showFailure(key, detail) {
  show(key, { retry: () => location.reload(), detail });
  hasFailed = true;
}

export function hideStatus() {
  element('status').hidden = !hasFailed;
}
