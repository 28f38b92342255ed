// client/src/error.ts
/**
* A refusal, by the server's code for it. Two codes are the client's own: `OFFLINE` when no answer
* came, and `CLOSED` for a command that was still unanswered when its connection was closed, or
* a search that was aborted.
*/
var UmpireError = class UmpireError extends Error {
	code;
	name = "UmpireError";
	constructor(code, message = code) {
		super(message);
		this.code = code;
	}
	/** Whether the same request may succeed later. */
	get passing() {
		return [
			"OFFLINE",
			"UNAVAILABLE",
			"RATE_LIMITED"
		].includes(this.code);
	}
	/** Anything that is not a refusal, such as a failed `fetch`, counts as no answer. */
	static from(cause) {
		return cause instanceof UmpireError ? cause : new UmpireError("OFFLINE", String(cause));
	}
};
// node_modules/immutable-json-patch/lib/esm/typeguards.js
function isJSONArray(value) {
	return Array.isArray(value);
}
function isJSONObject(value) {
	return value !== null && typeof value === "object" && (value.constructor === void 0 || value.constructor.name === "Object");
}
// node_modules/immutable-json-patch/lib/esm/utils.js
/**
* Test deep equality of two JSON values, objects, or arrays
*/
function isEqual(a, b) {
	return JSON.stringify(a) === JSON.stringify(b);
}
/**
* Get all but the last items from an array
*/
function initial(array) {
	return array.slice(0, array.length - 1);
}
/**
* Get the last item from an array
*/
function last(array) {
	return array[array.length - 1];
}
/**
* Test whether a value is an Object or an Array (and not a primitive JSON value)
*/
function isObjectOrArray(value) {
	return typeof value === "object" && value !== null;
}
// node_modules/immutable-json-patch/lib/esm/immutabilityHelpers.js
/**
* Immutability helpers
*
* inspiration:
*
* https://www.npmjs.com/package/seamless-immutable
* https://www.npmjs.com/package/ih
* https://www.npmjs.com/package/mutatis
* https://github.com/mariocasciaro/object-path-immutable
*/
/**
* Shallow clone of an Object, Array, or value
* Symbols are cloned too.
*/
function shallowClone(value) {
	if (isJSONArray(value)) {
		const copy = value.slice();
		Object.getOwnPropertySymbols(value).forEach((symbol) => {
			copy[symbol] = value[symbol];
		});
		return copy;
	}
	if (isJSONObject(value)) {
		const copy = { ...value };
		Object.getOwnPropertySymbols(value).forEach((symbol) => {
			copy[symbol] = value[symbol];
		});
		return copy;
	}
	return value;
}
/**
* Update a value in an object in an immutable way.
* If the value is unchanged, the original object will be returned
*/
function applyProp(object, key, value) {
	if (object[key] === value) return object;
	const updatedObject = shallowClone(object);
	updatedObject[key] = value;
	return updatedObject;
}
/**
* helper function to get a nested property in an object or array
*
* @return Returns the field when found, or undefined when the path doesn't exist
*/
function getIn(object, path) {
	let value = object;
	let i = 0;
	while (i < path.length) {
		if (isJSONObject(value)) value = value[path[i]];
		else if (isJSONArray(value)) value = value[Number.parseInt(path[i], 10)];
		else value = void 0;
		i++;
	}
	return value;
}
/**
* helper function to replace a nested property in an object with a new value
* without mutating the object itself.
*
* @param object
* @param path
* @param value
* @param [createPath=false]
*                    If true, `path` will be created when (partly) missing in
*                    the object. For correctly creating nested Arrays or
*                    Objects, the function relies on `path` containing number
*                    in case of array indexes.
*                    If false (default), an error will be thrown when the
*                    path doesn't exist.
* @return Returns a new, updated object or array
*/
function setIn(object, path, value, createPath = false) {
	if (path.length === 0) return value;
	const key = path[0];
	const updatedValue = setIn(object ? object[key] : void 0, path.slice(1), value, createPath);
	if (isJSONObject(object) || isJSONArray(object)) return applyProp(object, key, updatedValue);
	if (createPath) {
		const newObject = IS_INTEGER_REGEX.test(key) ? [] : {};
		newObject[key] = updatedValue;
		return newObject;
	}
	throw new Error("Path does not exist");
}
const IS_INTEGER_REGEX = /^\d+$/;
/**
* helper function to replace a nested property in an object with a new value
* without mutating the object itself.
*
* @return  Returns a new, updated object or array
*/
function updateIn(object, path, transform) {
	if (path.length === 0) return transform(object);
	if (!isObjectOrArray(object)) throw new Error("Path doesn't exist");
	const key = path[0];
	return applyProp(object, key, updateIn(object[key], path.slice(1), transform));
}
/**
* helper function to delete a nested property in an object
* without mutating the object itself.
*
* @return Returns a new, updated object or array
*/
function deleteIn(object, path) {
	if (path.length === 0) return object;
	if (!isObjectOrArray(object)) throw new Error("Path does not exist");
	if (path.length === 1) {
		const key = path[0];
		if (!(key in object)) return object;
		const updatedObject = shallowClone(object);
		if (isJSONArray(updatedObject)) updatedObject.splice(Number.parseInt(key, 10), 1);
		if (isJSONObject(updatedObject)) delete updatedObject[key];
		return updatedObject;
	}
	const key = path[0];
	return applyProp(object, key, deleteIn(object[key], path.slice(1)));
}
/**
* Insert a new item in an array at a specific index.
* Example usage:
*
*     insertAt({arr: [1,2,3]}, ['arr', '2'], 'inserted')  // [1,2,'inserted',3]
*/
function insertAt(document, path, value) {
	const parentPath = path.slice(0, path.length - 1);
	const index = path[path.length - 1];
	return updateIn(document, parentPath, (items) => {
		if (!Array.isArray(items)) throw new TypeError(`Array expected at path ${JSON.stringify(parentPath)}`);
		const updatedItems = shallowClone(items);
		updatedItems.splice(Number.parseInt(index, 10), 0, value);
		return updatedItems;
	});
}
/**
* Test whether a path exists in a JSON object
* @return Returns true if the path exists, else returns false
*/
function existsIn(document, path) {
	if (document === void 0) return false;
	if (path.length === 0) return true;
	if (document === null) return false;
	return existsIn(document[path[0]], path.slice(1));
}
// node_modules/immutable-json-patch/lib/esm/jsonPointer.js
/**
* Parse a JSON Pointer
*/
function parseJSONPointer(pointer) {
	const path = pointer.split("/");
	path.shift();
	return path.map((p) => p.replace(/~1/g, "/").replace(/~0/g, "~"));
}
/**
* Compile a JSON Pointer
*/
function compileJSONPointer(path) {
	return path.map(compileJSONPointerProp).join("");
}
/**
* Compile a single path property from a JSONPath
*/
function compileJSONPointerProp(pathProp) {
	return `/${String(pathProp).replace(/~/g, "~0").replace(/\//g, "~1")}`;
}
// node_modules/immutable-json-patch/lib/esm/immutableJSONPatch.js
/**
* Apply a patch to a JSON object
* The original JSON object will not be changed,
* instead, the patch is applied in an immutable way
*/
function immutableJSONPatch(document, operations, options) {
	let updatedDocument = document;
	for (let i = 0; i < operations.length; i++) {
		validateJSONPatchOperation(operations[i]);
		let operation = operations[i];
		if (options?.before) {
			const result = options.before(updatedDocument, operation);
			if (result !== void 0) {
				if (result.document !== void 0) updatedDocument = result.document;
				if (result.json !== void 0) throw new Error("Deprecation warning: returned object property \".json\" has been renamed to \".document\"");
				if (result.operation !== void 0) operation = result.operation;
			}
		}
		const previousDocument = updatedDocument;
		const path = parsePath(updatedDocument, operation.path);
		if (operation.op === "add") updatedDocument = add(updatedDocument, path, operation.value);
		else if (operation.op === "remove") updatedDocument = remove(updatedDocument, path);
		else if (operation.op === "replace") updatedDocument = replace(updatedDocument, path, operation.value);
		else if (operation.op === "copy") updatedDocument = copy(updatedDocument, path, parseFrom(operation.from));
		else if (operation.op === "move") updatedDocument = move(updatedDocument, path, parseFrom(operation.from));
		else if (operation.op === "test") test(updatedDocument, path, operation.value);
		else throw new Error(`Unknown JSONPatch operation ${JSON.stringify(operation)}`);
		if (options?.after) {
			const result = options.after(updatedDocument, operation, previousDocument);
			if (result !== void 0) updatedDocument = result;
		}
	}
	return updatedDocument;
}
/**
* Replace an existing item
*/
function replace(document, path, value) {
	return existsIn(document, path) ? setIn(document, path, value) : document;
}
/**
* Remove an item or property
*/
function remove(document, path) {
	return deleteIn(document, path);
}
/**
* Add an item or property
*/
function add(document, path, value) {
	if (isArrayItem(document, path)) return insertAt(document, path, value);
	return setIn(document, path, value);
}
/**
* Copy a value
*/
function copy(document, path, from) {
	const value = getIn(document, from);
	if (isArrayItem(document, path)) return insertAt(document, path, value);
	return setIn(document, path, value);
}
/**
* Move a value
*/
function move(document, path, from) {
	const value = getIn(document, from);
	const removedJson = deleteIn(document, from);
	return isArrayItem(removedJson, path) ? insertAt(removedJson, path, value) : setIn(removedJson, path, value);
}
/**
* Test whether the data contains the provided value at the specified path.
* Throws an error when the test fails
*/
function test(document, path, value) {
	if (value === void 0) throw new Error(`Test failed: no value provided (path: "${compileJSONPointer(path)}")`);
	if (!existsIn(document, path)) throw new Error(`Test failed: path not found (path: "${compileJSONPointer(path)}")`);
	if (!isEqual(getIn(document, path), value)) throw new Error(`Test failed, value differs (path: "${compileJSONPointer(path)}")`);
}
function isArrayItem(document, path) {
	if (path.length === 0) return false;
	const parent = getIn(document, initial(path));
	return Array.isArray(parent);
}
/**
* Resolve the path index of an array, resolves indexes '-'
* @returns Returns the resolved path
*/
function resolvePathIndex(document, path) {
	if (last(path) !== "-") return path;
	const parentPath = initial(path);
	const parent = getIn(document, parentPath);
	return parentPath.concat(parent.length);
}
/**
* Validate a JSONPatch operation.
* Throws an error when there is an issue
*/
function validateJSONPatchOperation(operation) {
	if (![
		"add",
		"remove",
		"replace",
		"copy",
		"move",
		"test"
	].includes(operation.op)) throw new Error(`Unknown JSONPatch op ${JSON.stringify(operation.op)}`);
	if (typeof operation.path !== "string") throw new Error(`Required property "path" missing or not a string in operation ${JSON.stringify(operation)}`);
	if (operation.op === "copy" || operation.op === "move") {
		if (typeof operation.from !== "string") throw new Error(`Required property "from" missing or not a string in operation ${JSON.stringify(operation)}`);
	}
}
function parsePath(document, pointer) {
	return resolvePathIndex(document, parseJSONPointer(pointer));
}
function parseFrom(fromPointer) {
	return parseJSONPointer(fromPointer);
}
// client/src/state.ts
/** Milliseconds to the match's deadline, or null if it has none. The device's date plays no part. */
function timeLeft(match) {
	if (match.timeLeftMs == null) return null;
	const elapsed = match.held ? 0 : performance.now() - match.receivedAt;
	return Math.max(0, match.timeLeftMs - elapsed);
}
/** Applies a frame. A whole one replaces all; any other holds changed parts and new chat lines. */
function merge(state, frame, whole) {
	const room = frame.room ?? state?.room;
	if (!room || !(frame.room || frame.match || frame.chat)) return state;
	const kept = whole ? null : state?.match ?? null;
	const match = frame.match ? receive(frame.match, kept) : kept;
	const lines = frame.chat ?? [];
	const erased = state !== null && room.erasures !== state.room.erasures;
	const remains = (line) => lines.some(({ name, text }) => name === line.name && text === line.text);
	const known = erased ? state.chat.filter(remains) : state?.chat ?? [];
	return {
		room,
		match: room.status === "lobby" ? null : match,
		chat: whole || erased ? replaceChat(known, lines) : appendChat(known, lines)
	};
}
/** A patch makes a new view, in which all that it leaves alone keeps its identity. */
function receive({ patch, view, ...part }, last) {
	const patched = patch ? immutableJSONPatch(last?.view, patch) : view;
	return {
		...part,
		view: patched,
		receivedAt: performance.now()
	};
}
function appendChat(known, fresh, last = known.at(-1)?.number ?? 0) {
	if (fresh.length === 0) return known;
	return [...known, ...fresh.map((line, i) => ({
		...line,
		number: last + 1 + i
	}))].slice(-50);
}
function replaceChat(known, lines) {
	const repeats = (line, i) => line.name === lines[i]?.name && line.text === lines[i].text;
	const start = known.findIndex((_, from) => known.slice(from).every(repeats));
	const overlap = start < 0 ? [] : known.slice(start);
	return appendChat(overlap, lines.slice(overlap.length), known.at(-1)?.number);
}
// client/src/http.ts
const TIMEOUT_MS = 1e4;
/** Makes one request, and rejects only with an {@link UmpireError}. */
async function exchange(url, call) {
	const { token, body, etag, timeoutMs = TIMEOUT_MS, controller = new AbortController() } = call;
	const timer = setTimeout(() => controller.abort(), timeoutMs);
	try {
		const response = await fetch(url, {
			method: body ? "POST" : "GET",
			headers: {
				...token && { Authorization: `Bearer ${token}` },
				...etag && { "If-None-Match": etag },
				...body ? { "Content-Type": "application/json" } : {}
			},
			body: JSON.stringify(body),
			cache: "no-store",
			signal: controller.signal
		});
		if (response.status === 204 || response.status === 304) return {
			body: void 0,
			etag
		};
		if (!response.ok) throw await refusal(response);
		return {
			body: await response.json(),
			etag: response.headers.get("ETag") ?? void 0
		};
	} catch (cause) {
		throw UmpireError.from(cause);
	} finally {
		clearTimeout(timer);
	}
}
async function request(url, call = {}) {
	return (await exchange(url, call)).body;
}
/** A proxy's own error page has no code, and means that the server was not reached. */
async function refusal(response) {
	const problem = await response.json();
	return new UmpireError(problem.code ?? "OFFLINE", problem.detail);
}
// client/src/poll-link.ts
const WAIT_SECONDS = 25;
const POLL_TIMEOUT_MS = 29e3;
/** Long polling. One request is out at a time, so an older frame can never overtake a newer one. */
var PollLink = class {
	address;
	listener;
	queue = [];
	poll;
	etag;
	closed = false;
	constructor(address, listener) {
		this.address = address;
		this.listener = listener;
		this.run().catch((cause) => {
			if (!this.closed) listener.lost(UmpireError.from(cause));
		});
	}
	send(command) {
		this.queue.push(command);
		this.check();
	}
	/** Drops the waiting poll; the next one has no ETag, and so is answered at once. */
	check() {
		const poll = this.poll;
		this.poll = this.etag = void 0;
		poll?.abort();
	}
	close() {
		this.closed = true;
		this.check();
	}
	async run() {
		while (!this.closed) {
			const command = this.queue.shift();
			const message = await (command ? this.post(command) : this.wait());
			if (message && !this.closed) this.listener.received(message, true);
		}
	}
	async post(command) {
		const { url, token } = this.address;
		try {
			return {
				...await request(new URL(`${url}/commands`), {
					token,
					body: command
				}),
				ack: command.id
			};
		} catch (cause) {
			const { code, message } = UmpireError.from(cause);
			if (code === "OFFLINE") throw cause;
			return {
				type: "error",
				id: command.id,
				code,
				message
			};
		}
	}
	async wait() {
		const { url, token } = this.address;
		const controller = new AbortController();
		this.poll = controller;
		try {
			const call = {
				token,
				controller,
				etag: this.etag,
				timeoutMs: POLL_TIMEOUT_MS
			};
			const answer = await exchange(this.etag ? new URL(`?wait=${WAIT_SECONDS}`, url) : url, call);
			if (this.poll === controller) this.etag = answer.etag;
			return answer.body;
		} catch (cause) {
			if (this.poll === controller) throw cause;
			return;
		}
	}
};
// client/src/socket-link.ts
const PING_MS = 8e3;
const UNANSWERED_PINGS = 2;
const ANSWER_MS = 4e3;
/**
* A WebSocket. It counts unanswered pings, not seconds of silence, so a background tab whose timers
* are slowed or frozen keeps a healthy link.
*/
var SocketLink = class {
	listener;
	socket;
	pinger;
	deadline;
	unanswered = 0;
	greeted = false;
	constructor({ url, token }, listener) {
		this.listener = listener;
		this.socket = new WebSocket(`${url.href.replace(/^http/, "ws")}/socket`);
		this.socket.onopen = () => this.write({
			type: "hello",
			token,
			patches: true
		});
		this.socket.onmessage = (event) => this.read(JSON.parse(event.data));
		this.socket.onclose = this.socket.onerror = () => this.fail();
		this.pinger = setInterval(() => this.beat(), PING_MS);
		this.expectAnswer();
	}
	send(command) {
		this.write(command);
	}
	check() {
		if (!this.greeted) return;
		this.write({ type: "ping" });
		this.expectAnswer();
	}
	close() {
		clearInterval(this.pinger);
		clearTimeout(this.deadline);
		this.socket.onopen = this.socket.onmessage = this.socket.onclose = this.socket.onerror = null;
		this.socket.close();
	}
	read(message) {
		this.unanswered = 0;
		clearTimeout(this.deadline);
		if (message.type === "error" && message.id == null) {
			this.fail(new UmpireError(message.code, message.message));
			return;
		}
		const whole = !this.greeted && message.type === "frame";
		this.greeted ||= whole;
		this.listener.received(message, whole);
	}
	beat() {
		if (this.unanswered++ === UNANSWERED_PINGS) this.fail();
		else if (this.greeted) this.write({ type: "ping" });
	}
	expectAnswer() {
		clearTimeout(this.deadline);
		this.deadline = setTimeout(() => this.fail(), ANSWER_MS);
	}
	write(message) {
		this.socket.send(JSON.stringify(message));
	}
	fail(error = new UmpireError("OFFLINE")) {
		this.close();
		this.listener.lost(error);
	}
};
// client/src/dialer.ts
const FIRST_RETRY_MS = 200;
const SLOWEST_RETRY_MS = 1500;
const RATE_LIMITED_RETRY_MS = 5e3;
/**
* Keeps a link to a room, until it is closed or refused for good.
*
* After a loss it asks by plain HTTP until the server answers, and only then opens a socket: browsers
* delay sockets after a run of failures, and a socket that fails although HTTP has just worked is
* blocked, which is the one case for long polling.
*/
var Dialer = class {
	address;
	listener;
	link;
	open = false;
	closed = false;
	failures = 0;
	retry;
	constructor(address, listener) {
		this.address = address;
		this.listener = listener;
		this.dialSocket(false);
	}
	/** Does nothing while no link is open. */
	send(command) {
		if (this.open) this.link?.send(command);
	}
	/** Checks the link now, or cuts short the wait for the next one. */
	wake() {
		if (this.retry === void 0) this.link?.check();
		else this.knock();
	}
	close() {
		this.closed = true;
		this.open = false;
		clearTimeout(this.retry);
		this.link?.close();
	}
	dialSocket(serverIsUp) {
		const poll = () => this.dial(PollLink, (error) => this.lose(error));
		try {
			this.dial(SocketLink, (error) => {
				if (serverIsUp && !this.open && error.code === "OFFLINE") poll();
				else this.lose(error);
			});
		} catch {
			poll();
		}
	}
	dial(Kind, lost) {
		this.link = new Kind(this.address(), {
			lost,
			received: (message, whole) => {
				this.listener.received(message, whole);
				if (this.open || this.closed || !whole) return;
				this.open = true;
				this.failures = 0;
				this.listener.opened();
			}
		});
	}
	lose(error) {
		if (this.closed) return;
		this.link = void 0;
		this.open = false;
		if (error.passing) {
			const backOff = Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
			const delay = error.code === "RATE_LIMITED" ? RATE_LIMITED_RETRY_MS : backOff;
			this.retry = setTimeout(() => this.knock(), delay * (.5 + Math.random() / 2));
		}
		this.listener.lost(error);
	}
	async knock() {
		clearTimeout(this.retry);
		this.retry = void 0;
		const { url, token } = this.address();
		try {
			await request(url, { token });
			if (!this.closed) this.dialSocket(true);
		} catch (cause) {
			this.lose(UmpireError.from(cause));
		}
	}
};
// client/src/order.ts
/** 96 random bits. Pages on plain HTTP have `getRandomValues`, but no `randomUUID`. */
function uniqueId() {
	const bytes = crypto.getRandomValues(/* @__PURE__ */ new Uint8Array(12));
	return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
function identify(order) {
	return {
		...order,
		id: uniqueId()
	};
}
// client/src/outbox.ts
const RESEND_MS = 500;
/** Commands that the server has not answered yet. Each keeps its id, so a resend applies once. */
var Outbox = class {
	transmit;
	entries = /* @__PURE__ */ new Map();
	constructor(transmit) {
		this.transmit = transmit;
	}
	add(command) {
		return new Promise((resolve, reject) => {
			this.entries.set(command.id, {
				command,
				resolve,
				reject
			});
			this.transmit(command);
		});
	}
	resendAll() {
		for (const { command } of this.entries.values()) this.transmit(command);
	}
	acknowledge(id) {
		this.take(id)?.resolve();
	}
	/** `UNAVAILABLE` leaves open whether the command counted, so it is sent again. */
	refuse(id, error) {
		const entry = this.entries.get(id);
		if (entry && error.code === "UNAVAILABLE") {
			clearTimeout(entry.resend);
			entry.resend = setTimeout(() => this.transmit(entry.command), RESEND_MS);
		} else this.take(id)?.reject(error);
	}
	abandon(error) {
		for (const id of this.entries.keys()) this.take(id)?.reject(error);
	}
	take(id) {
		const entry = this.entries.get(id);
		this.entries.delete(id);
		clearTimeout(entry?.resend);
		return entry;
	}
};
// client/src/connection.ts
/** A viewer's live picture of one room. It mends itself until it is closed, or refused for good. */
var RoomConnection = class {
	status = "connecting";
	/** Null until the first frame. */
	state = null;
	/** Why the connection is closed: `BAD_TOKEN`, `NOT_FOUND`, `FORBIDDEN`, or `CLOSED` after {@link close}. */
	error = null;
	watchers = /* @__PURE__ */ new Set();
	signalWatchers = /* @__PURE__ */ new Set();
	outbox = new Outbox((command) => this.dialer.send(command));
	lifetime = new AbortController();
	dialer;
	constructor(roomUrl, room, token) {
		this.dialer = new Dialer(() => ({
			url: roomUrl(this.state?.room.id ?? room),
			token
		}), {
			received: (message, whole) => this.receive(message, whole),
			opened: () => {
				this.outbox.resendAll();
				this.become("live");
			},
			lost: (error) => {
				if (!error.passing) this.end(error);
				else if (this.status === "live") this.become("reconnecting");
			}
		});
		const wake = () => globalThis.document?.hidden || this.dialer.wake();
		globalThis.addEventListener?.("online", wake, { signal: this.lifetime.signal });
		globalThis.document?.addEventListener("visibilitychange", wake, { signal: this.lifetime.signal });
	}
	/** Calls `watcher` after each change of `state` or `status`. Returns the way to stop. */
	subscribe(watcher) {
		this.watchers.add(watcher);
		return () => this.watchers.delete(watcher);
	}
	/** Hears the other seats of a relay room. Signals are not stored, so long polling misses them. */
	onSignal(watcher) {
		this.signalWatchers.add(watcher);
		return () => this.signalWatchers.delete(watcher);
	}
	/**
	* Resolves once the command has counted and `state` shows it; rejects with the server's refusal.
	* It waits through outages, and counts once however often it has to be sent.
	*/
	send(order) {
		return this.error ? Promise.reject(this.error) : this.outbox.add(identify(order));
	}
	/** Makes a move for the turn now in `state`. */
	move(move) {
		const match = this.state?.match;
		if (!match) return Promise.reject(new UmpireError("WRONG_STATUS", "No match is being played"));
		return this.send({
			type: "move",
			turn: match.turn,
			move
		});
	}
	/** Sends to the other seats of a relay room, at most once: an outage loses it. */
	signal(event, payload) {
		this.dialer.send(identify({
			type: "signal",
			event,
			payload
		}));
	}
	/** Stops listening. The seat is kept; the `leave` command gives it up. */
	close() {
		if (!this.error) this.end(new UmpireError("CLOSED"));
	}
	receive(message, whole) {
		if (message.type === "frame") {
			const before = this.state;
			this.state = merge(before, message, whole);
			if (message.ack) this.outbox.acknowledge(message.ack);
			if (this.state !== before && this.status === "live") this.become("live");
		} else if (message.type === "error" && message.id) this.outbox.refuse(message.id, new UmpireError(message.code, message.message));
		else if (message.type === "signal") for (const watcher of this.signalWatchers) watcher(message);
	}
	end(error) {
		this.error = error;
		this.lifetime.abort();
		this.dialer.close();
		this.outbox.abandon(error);
		this.become("closed");
	}
	become(status) {
		this.status = status;
		for (const watcher of this.watchers) watcher();
	}
};
// client/src/umpire.ts
/** The server holds a request for a quick match for 25 s. */
const QUEUE_TIMEOUT_MS = 35e3;
/**
* An Umpire server. `room` is always a room's id or its code; with no `token`, the caller is a
* spectator. Every promise rejects with an `UmpireError`.
*/
var Umpire = class {
	api;
	/** Lets a takeover whose answer was lost be tried again. */
	takeoverId = uniqueId();
	/** @param url where the server is, with its sub-path if it has one */
	constructor(url) {
		this.api = new URL("api/", String(url).replace(/\/?$/, "/"));
	}
	games() {
		return request(new URL("games", this.api));
	}
	createGuest(name) {
		return request(new URL("players", this.api), { body: { name } });
	}
	/** Give `room.id` yourself to retry safely: the same id gives the same room. */
	createRoom(room, token) {
		return this.state(new URL("rooms", this.api), {
			token,
			body: {
				id: uniqueId(),
				...room
			}
		});
	}
	/** Reads a room once. With a seat's token, this counts as that seat being online. */
	look(room, token) {
		return this.state(this.roomUrl(room), { token });
	}
	/** Sends one command with no connection, and so with no resend. */
	command(room, order, token) {
		return this.state(new URL(`${this.roomUrl(room)}/commands`), {
			token,
			body: identify(order)
		});
	}
	/** A finished match, as the caller saw it. */
	replay(matchId, token) {
		return request(this.url("matches", matchId, "replay"), { token });
	}
	/** Where a finished match's transcript is, if its room has a `transcriptHash`. It needs no token. */
	transcriptUrl(matchId) {
		return this.url("matches", matchId, "transcript");
	}
	/** Waits in a game's queue until there is a rated room. Aborting `signal` rejects with `CLOSED`. */
	async quickMatch(game, token, signal) {
		while (!signal?.aborted) {
			const controller = new AbortController();
			const abort = () => controller.abort();
			signal?.addEventListener("abort", abort);
			try {
				const call = {
					token,
					body: {},
					timeoutMs: QUEUE_TIMEOUT_MS,
					controller
				};
				const { body } = await exchange(this.url("games", game, "queue"), call);
				if (body) return merge(null, body, true);
			} catch (error) {
				if (!signal?.aborted) throw error;
			} finally {
				signal?.removeEventListener("abort", abort);
			}
		}
		throw new UmpireError("CLOSED");
	}
	leaderboard(game) {
		return request(this.url("games", game, "leaderboard"));
	}
	/** The player's totals, rating and chart in each game. */
	career(player, token) {
		return request(this.url("players", player, "record"), { token });
	}
	/** The player's latest matches and duels or, given a page's `next`, those before it. */
	pastMatches(player, token, next) {
		const url = this.url("players", player, "matches");
		if (next) url.searchParams.set("next", next);
		return request(url, { token });
	}
	pastMatch(player, token, matchId) {
		return request(this.url("players", player, "matches", matchId), { token });
	}
	rename(player, token, name) {
		return request(this.url("players", player, "name"), {
			token,
			body: { name }
		});
	}
	/** Erases the player's name and chat, for good. */
	erase(player, token) {
		return request(this.url("players", player, "erasure"), {
			token,
			body: {}
		});
	}
	/** Makes a secret for `takeOver` on another device. */
	handOver(player, token) {
		return request(this.url("players", player, "handover"), {
			token,
			body: {}
		});
	}
	/** Gives the secret's guest with a new token. Their old one stops working. */
	takeOver(secret) {
		return request(this.url("takeovers"), { body: {
			secret,
			id: this.takeoverId
		} });
	}
	connect(room, token) {
		return new RoomConnection((id) => this.roomUrl(id), room, token);
	}
	roomUrl(room) {
		return this.url("rooms", room);
	}
	url(...segments) {
		return new URL(segments.map(encodeURIComponent).join("/"), this.api);
	}
	async state(url, call) {
		return merge(null, await request(url, call), true);
	}
};
export { Umpire, UmpireError, timeLeft };
