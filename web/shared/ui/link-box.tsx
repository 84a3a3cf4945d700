// A link to hand out: as text to copy, and as a QR code that is drawn here.
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { publicAddress } from "../link";

// What the largest QR code holds at the lowest error correction.
const MOST_QR_BYTES = 2953;

function QrCode({ text }: { text: string }): JSX.Element {
  const code = useMemo(
    () => (text.length <= MOST_QR_BYTES ? encode(text, { ecc: "L", border: 4 }) : undefined),
    [text],
  );
  if (!code)
    return <p class="problem">This link is too long for a QR code. Hand out a saved file instead.</p>;
  const squares = code.data
    .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
  return (
    <svg
      class="qr"
      role="img"
      aria-label="QR code of the link"
      viewBox={`0 0 ${code.size} ${code.size}`}
      shape-rendering="crispEdges"
    >
      <rect width="100%" height="100%" fill="#fff" />
      <path d={squares} fill="#000" />
    </svg>
  );
}

/** `children` are more buttons. */
export function LinkBox({
  fragment,
  children,
}: {
  fragment: string;
  children?: ComponentChildren;
}): JSX.Element {
  const link = publicAddress() + fragment;
  const [copied, setCopied] = useState<{ link: string; status: string }>();
  const [showsCode, setShowsCode] = useState(false);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setCopied({ link, status: "Copied." });
    } catch {
      setCopied({ link, status: "The browser did not allow copying. Select the link and copy it yourself." });
    }
  };
  return (
    <>
      <input aria-label="Link" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      {!publicAddress() && (
        <p class="muted">
          This page is a local file, so the link has no address. Paste it under Open in any copy of the page.
        </p>
      )}
      <div class="actions">
        <button type="button" class="primary" onClick={copy}>
          Copy link
        </button>
        <button type="button" aria-pressed={showsCode} onClick={() => setShowsCode(!showsCode)}>
          QR code
        </button>
        {children}
        <span role="status">{copied?.link === link && copied.status}</span>
      </div>
      {showsCode && <QrCode text={link} />}
    </>
  );
}
