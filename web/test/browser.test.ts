import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { characters } from "../src/models/characters";
import { vehicles } from "../src/models/vehicles";
import { Harness } from "./harness";

function scenario(name: string, body: (h: Harness) => Promise<void>): void {
  test(name, async () => {
    const h = new Harness();
    try {
      await h.serve();
      await body(h);
      assert.deepEqual(h.errors, []);
    } finally {
      await h.close();
    }
  });
}

// By the whole name: a run has an avatar too, and its label quotes its call, such as "spawn scout".
const tag = (page: Page, name: string, motion: string) =>
  page.locator(`.tag[data-motion=${motion}] .name`).getByText(name, { exact: true }).waitFor();
const row = (page: Page, name: string, state: string) => page.locator(`#agents [data-state=${state}]`, { hasText: name });
const counted = async (page: Page, name: string) => Number(await page.locator("canvas").getAttribute(`data-${name}`));
const frames = (page: Page, count: number) =>
  page.evaluate(async (count) => {
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
  }, count);

/** A tab on a machine with no WebGL. */
async function plainTab(h: Harness): Promise<Page> {
  const page = await h.tab();
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => {
      throw new Error("no WebGL");
    };
    console.error = () => {};
  });
  return page;
}

scenario("sentences move a scout through the world, and the page survives a restart", async (h) => {
  const page = await h.enter(await h.tab());
  const say = async (sentence: string) => {
    const result = await h.run("home", sentence);
    assert.ok(result.ok, JSON.stringify(result));
    return result.response;
  };
  await say("spawn a scout in the forest");
  await tag(page, "Scout", "standing");
  await say("walk to the library and sit");
  await tag(page, "Scout", "sitting");
  await row(page, "Forest · sitting · in the library", "idle").waitFor();
  await say("travel to the city");
  await page.locator("canvas[data-scene=city]").waitFor();
  await say("give it a city-car");
  await tag(page, "Scout", "riding");
  assert.match(await say("list who is there"), /Scout \(scout\) is in the city, on the square, with a city-car/);

  await h.serve();
  await page.getByText("Watching only").waitFor();
  await row(page, "City · with a city-car", "idle").waitFor();
  assert.deepEqual(
    h.requests.filter((url) => !url.startsWith(h.url) && !url.startsWith("file:")),
    [],
  );
});

scenario("of two runs, one is approved and one denied from the page; strangers can do neither", async (h) => {
  const page = await h.enter(await plainTab(h));
  assert.equal(page.url(), `${h.url}/`);
  const [first, second] = [h.run("shop", "write a.txt: private words"), h.run("blog", "write b.txt: no")];
  await page.waitForFunction(() => document.title === "(2) mynah world");

  const watcher = await plainTab(h);
  await watcher.goto(h.url);
  await row(watcher, "shop", "waiting").click();
  assert.doesNotMatch(await watcher.locator("body").innerText(), /private words|a\.txt|Approve|Stop/);

  const elsewhere = createServer((_, reply) => reply.end("<title>elsewhere</title>")).listen(0, "127.0.0.1");
  await once(elsewhere, "listening");
  await watcher.goto(`http://127.0.0.1:${(elsewhere.address() as AddressInfo).port}`).finally(() => elsewhere.close());
  const secret = await page.evaluate(() => sessionStorage.getItem("secret") ?? "");
  const reached = await watcher.evaluate(
    async ({ url, secret }) => {
      const socket = new WebSocket(`${url.replace("http", "ws")}/api/live`, ["mynah", secret]);
      const live = new Promise((settle) => {
        socket.onopen = () => settle(true);
        socket.onerror = () => settle(false);
      });
      const details = fetch(`${url}/api/control/details?agentId=shop`, { headers: { Authorization: `Bearer ${secret}` } }).then(
        Boolean,
        () => false,
      );
      await fetch(`${url}/api/openworld/spawn-agent`, { method: "POST", mode: "no-cors", body: '{"character":"fox"}' }).catch(() => {});
      return [await live, await details];
    },
    { url: h.url, secret },
  );
  assert.deepEqual(reached, [false, false], "another origin gets nothing, even with the secret");

  await row(page, "shop", "waiting").click();
  await page.locator("#details .added", { hasText: "+private words" }).waitFor();
  await page.getByRole("button", { name: "Approve", exact: true }).click();
  assert.ok((await first).ok);
  assert.equal(readFileSync(join(h.dir, "shop", "a.txt"), "utf8").trim(), "private words");
  await row(page, "gone, done", "gone").waitFor();

  await row(page, "blog", "waiting").click();
  await page.getByLabel("Why not?").fill("wrong file");
  await page.getByRole("button", { name: "Deny" }).click();
  assert.equal((await second).error?.code, "DENIED");
  assert.ok(!existsSync(join(h.dir, "blog", "b.txt")));
  await page.locator("#details dd", { hasText: "wrong file" }).waitFor();
  assert.equal(await page.locator("#agents li").count(), 2);

  const third = h.run("blog", "write b.txt: again");
  await page.locator("#details dd", { hasText: "+again" }).waitFor();
  await page.getByRole("button", { name: "Stop the run" }).click();
  assert.equal((await third).error?.code, "CANCELLED");

  const fourth = h.run("blog", "write b.txt: once more");
  await row(page, "blog", "waiting").waitFor();
  await page.close();
  assert.equal((await fourth).error?.code, "APPROVAL_REQUIRED", "with the page closed, nobody is left to ask");
});

scenario("markup stays text, and 100 avatars take under 200 draw calls", async (h) => {
  const name = `<img src=x onerror="alert(1)"><b>x</b>`;
  await h.post("openworld/spawn-agent", { name, character: "fox" });
  const page = await h.enter(await h.tab());
  await tag(page, name, "standing");
  await row(page, name, "idle").click();
  assert.equal(await page.locator("#details h2").innerText(), name);
  assert.equal(await page.locator("img").count(), 1);
  await page.keyboard.press("Escape");

  const [people, rides] = [Object.keys(characters), Object.keys(vehicles)];
  await page.getByRole("button", { name: "List view" }).click();
  for (let i = 1; i < 100; i++) {
    await h.post("openworld/spawn-agent", { name: `n${i}`, character: people[i % people.length] });
    await h.post("openworld/agent-command", { command: "spawn_vehicle", vehicle: rides[i % rides.length] });
  }
  await h.post("event", { agentId: "avatar-fox", type: "question" });
  await row(page, name, "waiting").waitFor();
  await page.getByRole("button", { name: "List view" }).click();
  await page.waitForFunction(() => document.querySelectorAll(".tag").length === 100);
  const calls = await counted(page, "draw-calls");
  console.log(`draw calls with 100 avatars: ${calls}`);
  assert.ok(calls > 50 && calls < 200);
});

scenario("an avatar walks to its seat, and a hidden tab draws nothing", async (h) => {
  await h.post("openworld/spawn-agent", { character: "fox" });
  const page = await h.enter(await h.tab({ viewport: { width: 320, height: 200 }, reducedMotion: "no-preference" }));
  await tag(page, "Fox", "standing");
  // The walk may be over between two looks from outside, so the page keeps the record.
  const motions = await page.locator(".tag").evaluateHandle((node: HTMLElement) => {
    const seen = new Set([node.dataset.motion]);
    new MutationObserver(() => seen.add(node.dataset.motion)).observe(node, { attributes: true });
    return seen;
  });
  await h.post("openworld/agent-command", { command: "sit_at_workzone" });
  await tag(page, "Fox", "sitting");
  assert.deepEqual(await motions.evaluate((seen) => [...seen]), ["standing", "moving", "sitting"]);
  // A headless tab is never hidden, so the page is told that it is. Frames are still on offer.
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  const drawn = await counted(page, "frames");
  await h.post("event", { agentId: "late", type: "question" });
  await page.waitForFunction(() => document.title === "(1) mynah world");
  await frames(page, 5);
  assert.equal(await counted(page, "frames"), drawn);
});
