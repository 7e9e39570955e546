// What the engine answers to each request of the page. Each folder's part is generated from Rust.

export type Views = import("../hanoi/views.js").Views &
  import("../kaprekar/views.js").Views &
  import("../magic/completion/views.js").Views &
  import("../magic/construction/views.js").Views &
  import("../magic/inspection/views.js").Views &
  import("../magic/search/views.js").Views &
  import("../shell/views.js").Views &
  import("../worksheet/views.js").Views;
