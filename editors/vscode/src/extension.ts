// Starts `exportlint server` for each folder of the workspace.
import { accessSync, constants } from "node:fs";
import { homedir } from "node:os";
import * as path from "node:path";
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

type Folder = vscode.WorkspaceFolder | undefined;

const WATCHED = "**/{*.py,*.ipynb,.exportlint.yaml,.exportlint.yml,exportlint.lock}";

class Client extends LanguageClient {
  // Each folder's server has the same command, and VS Code takes a command only once.
  override registerFeature(feature: Parameters<LanguageClient["registerFeature"]>[0]): void {
    const method = "registrationType" in feature ? feature.registrationType.method : undefined;
    if (method !== "workspace/executeCommand") super.registerFeature(feature);
  }
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

// An untrusted folder's own programs are never started.
function findCommand(folder: Folder, setting: string): string | undefined {
  const own = folder && vscode.workspace.isTrusted ? folder.uri.fsPath : undefined;
  if (setting.includes("/")) {
    const file = path.resolve(own ?? homedir(), setting.replace(/^~(?=\/)/, homedir()));
    return isExecutable(file) ? file : undefined;
  }
  const environments = own ? [".venv", "venv"].map((name) => path.join(own, name, "bin")) : [];
  const onPath = (process.env.PATH ?? "").split(path.delimiter).filter((at) => path.isAbsolute(at));
  const files = [...environments, ...onPath].map((at) => path.join(at, setting || "exportlint"));
  return files.find(isExecutable);
}

async function reportMissingCommand(setting: string): Promise<void> {
  const message = setting
    ? `exportlint.path is "${setting}", which is no program.`
    : "exportlint is not in the folder's .venv or venv, or on PATH. Install it, or set exportlint.path.";
  if (await vscode.window.showErrorMessage(message, "Open settings")) {
    await vscode.commands.executeCommand("workbench.action.openSettings", "exportlint.path");
  }
}

// A folder inside another is served with it. Without any, the server checks the open files.
function foldersToServe(): Folder[] {
  const folders = vscode.workspace.workspaceFolders ?? [];
  const isNested = (inner: vscode.WorkspaceFolder) =>
    folders.some((outer) => inner.uri.fsPath.startsWith(outer.uri.fsPath + path.sep));
  return folders.length ? folders.filter((folder) => !isNested(folder)) : [undefined];
}

class Servers {
  private clients: Client[] = [];
  private watchers: vscode.FileSystemWatcher[] = [];
  private pending = Promise.resolve();

  constructor(private readonly log: vscode.LogOutputChannel) {}

  restart(): Promise<void> {
    return this.enqueue(async () => {
      await this.stopAll();
      await Promise.allSettled(foldersToServe().map((folder) => this.start(folder)));
    });
  }

  stop(): Promise<void> {
    return this.enqueue(() => this.stopAll());
  }

  // A setting may change while the servers are still starting.
  private enqueue(work: () => Promise<void>): Promise<void> {
    this.pending = this.pending.then(work);
    return this.pending;
  }

  private async start(folder: Folder): Promise<void> {
    const settings = vscode.workspace.getConfiguration("exportlint", folder);
    const setting = settings.get("path", "");
    const command = findCommand(folder, setting);
    if (!command) {
      void reportMissingCommand(setting);
      return;
    }
    const watcher = vscode.workspace.createFileSystemWatcher(
      folder ? new vscode.RelativePattern(folder, WATCHED) : WATCHED,
    );
    const args = ["server", ...settings.get<string[]>("args", [])];
    const pattern = folder && { baseUri: folder.uri.toString(), pattern: "**/*" };
    const client = new Client(
      "exportlint",
      { command, args, options: { cwd: folder?.uri.fsPath ?? homedir() } },
      {
        documentSelector: [{ scheme: "file", language: "python", pattern }],
        workspaceFolder: folder,
        synchronize: { fileEvents: watcher },
        outputChannel: this.log,
      },
    );
    this.watchers.push(watcher);
    this.clients.push(client);
    await client.start(); // The client tells the user if it fails.
  }

  private async stopAll(): Promise<void> {
    await Promise.allSettled(this.clients.splice(0).map((client) => client.dispose()));
    for (const watcher of this.watchers.splice(0)) watcher.dispose();
  }
}

let servers: Servers | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const log = vscode.window.createOutputChannel("exportlint", { log: true });
  servers = new Servers(log);
  const restart = () => servers?.restart();
  context.subscriptions.push(
    log,
    vscode.commands.registerCommand("exportlint.restart", restart),
    vscode.workspace.onDidChangeWorkspaceFolders(restart),
    vscode.workspace.onDidGrantWorkspaceTrust(restart),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration("exportlint")) void restart();
    }),
  );
  await restart();
}

export async function deactivate(): Promise<void> {
  await servers?.stop();
}
