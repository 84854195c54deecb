// What the client may use although one of its oldest browsers lacks it, and why nothing breaks.

const HARMLESS = {
  // Where these are missing, the page only looks or feels a little plainer.
  "css.at-rules.font-face.size-adjust": "letters are 6% smaller",
  "css.at-rules.page": "the paper and its margins are chosen in the print dialog",
  "css.properties.size": "as for @page",
  "css.properties.accent-color": "the slider keeps the browser's colour",
  "css.properties.font-family.ui-rounded": "the next typeface is used",
  "css.properties.outline": "the focus ring has square corners",
  "css.properties.overscroll-behavior": "the page may bounce",
  "css.properties.scrollbar-color": "scroll bars keep the browser's colour",
  "css.properties.text-align.match-parent": "the prefixed value stands beside it",
  "css.properties.text-wrap": "lines are less even",
  "css.properties.word-break.auto-phrase": "Japanese may break within a word, as is usual",
  "api.AudioParam.exponentialRampToValueAtTime": "a sound may step where it would glide",
  "api.AudioParam.linearRampToValueAtTime": "a sound may step where it would glide",
  "api.CanvasRenderingContext2D.font": "it is set, and only reading it back is wrong",
  "api.HTMLElement.focus.options_preventScroll_parameter": "what gets focus scrolls into sight",
  "api.KeyboardEvent.repeat": "it is wrong only while several keys are held",
  "api.Window.devicePixelRatio": "it ignores the zoom, and a launch screen should too",
  "api.Navigator.canShare": "it is looked for first, and the picture is downloaded",
  "api.Navigator.setAppBadge": "it is called with ?., and the icon has no badge",
  "api.Navigator.share": "it is looked for first, and the link is copied",
  "api.Navigator.userActivation": "it is read with ?., and nothing vibrates",
  "api.Navigator.vibrate": "it is called with ?., and nothing vibrates",
  "api.Navigator.wakeLock": "it is read with ?., and the screen may sleep",
  "api.Notification": "it is looked for first, and the settings say that there can be none",
  "api.Notification.close": "as for Notification",
  "api.Notification.permission_static": "as for Notification",
  "api.Notification.requestPermission_static": "as for Notification",
  "api.ServiceWorkerRegistration.getNotifications": "as for Notification",
  "api.ServiceWorkerRegistration.showNotification": "as for Notification",
  "api.SpeechSynthesis.voiceschanged_event": "the settings look for a voice when they are opened",
  "api.WakeLock.request": "as for navigator.wakeLock",
  "api.WakeLockSentinel": "as for navigator.wakeLock",
  "api.WakeLockSentinel.release": "as for navigator.wakeLock",
  "api.UserActivation.hasBeenActive": "it is read with ?., and nothing vibrates",
  "api.Window.beforeinstallprompt_event": "the app then explains how to install it",
  "html.global_attributes.autofocus": "a dialog's first control gets focus",

  // A browser that lacks these also lacks what they are for.
  "api.Element.contextmenu_event": "iOS has -webkit-touch-callout in its place",
  "css.at-rules.media.forced-colors": "Safari forces no colours",
  "css.properties.-webkit-tap-highlight-color": "only touch screens highlight a tap",
  "css.properties.-webkit-text-size-adjust": "only phones enlarge text",
  "css.properties.-webkit-touch-callout": "only iOS has the callout",
  "css.properties.color-scheme.only": "it came with Chromium's darkening of pages",
  "css.properties.cursor": "a touch screen has no cursor",
  "css.properties.forced-color-adjust": "Safari forces no colours",

  // One spelling for each browser, or a prefix that they all read.
  "css.properties.-webkit-box-orient": "all read this prefix",
  "css.properties.-webkit-line-clamp": "all read this prefix",
  "css.properties.-webkit-user-select": "Safari's user-select",
  "css.properties.user-select": "it stands beside -webkit-user-select",
  "css.selectors.-moz-range-thumb": "Firefox's -webkit-slider-thumb",
  "css.selectors.-webkit-slider-thumb": "without it, the slider has the browser's own thumb",
};

/** A CSS property's entry also covers its values. */
export function isHarmless(feature) {
  return feature in HARMLESS || feature.match(/^css\.properties\.[^.]+/)?.[0] in HARMLESS;
}
