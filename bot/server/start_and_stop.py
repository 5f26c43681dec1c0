"""Starts and stops the server, and joins its database, receiver, worker and pages."""

import asyncio
import gc
import logging
import os
import signal
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import TYPE_CHECKING

import aiohttp
from aiohttp import web

from bot.diagnosis import bundled_catalogue
from bot.github.auth import App, AppCredentials
from bot.github.session import new_session
from bot.jobs.runner import Runner
from bot.ocr import tesseract
from bot.runtime.env_variables import Settings, SettingsError, with_stored_app
from bot.runtime.open_database import open_database
from bot.server.admin import Admin
from bot.server.dispatch import Dispatcher
from bot.server.monitoring import Monitoring
from bot.server.page_routes import add_pages
from bot.server.webhook import MAX_DELIVERY_BYTES, Receiver
from bot.server.worker import Worker
from bot.storage.db.base import BaseDatabase
from bot.storage.db.sqlite import Database
from bot.storage.queue import Queue

if TYPE_CHECKING:
    from bot.server.setup.link_and_routes import Setup


_REQUEST_GRACE = 5.0
_JOB_GRACE = 15.0
# Longer than the jobs' grace and a last commit; Heroku kills at 30 s.
_STOPPED_WITHIN = 23.0

log = logging.getLogger(__name__)


class Service:
    """The receiver and the worker of one server. Until `go_live` is called, it refuses webhooks."""

    def __init__(
        self, settings: Settings, database: BaseDatabase, session: aiohttp.ClientSession, on_death: Callable[[], None]
    ) -> None:
        self.database = database
        self.session = session
        self.missing = settings.missing
        """The variables that must be set before webhooks can be accepted."""
        self.admin = Admin(database)
        self._settings = settings
        self._on_death = on_death
        self._receiver = Receiver("", settings.missing, database, lambda: None, lambda _: None)
        self._worker: Worker | None = None
        self._working: asyncio.Task[None] | None = None

    def add_routes(self, application: web.Application) -> None:
        monitoring = Monitoring(self.database, self._settings.admin_token, lambda: self.missing, self._is_failing)
        application.add_routes(
            [
                web.post("/webhook", self._receive),
                web.get("/healthz", monitoring.health),
                web.get("/metrics", monitoring.metrics),
            ]
        )

    def go_live(self, credentials: AppCredentials, secret: str, api_url: str) -> None:
        """Start to accept webhooks and to run jobs. Call this once."""
        app = App(self.session, api_url, credentials)
        runner = Runner(app, self.database)
        self._receiver, self._worker = assemble(app, self.database, secret, runner)
        self.admin.go_live(app, runner)
        self.missing = ()
        bundled_catalogue().candidates(b"")  # Builds the index now, so that the first report does not wait.
        _favour_deliveries()
        self._working = asyncio.create_task(self._worker.run(_JOB_GRACE))
        # If the worker ends, the process must too: a supervisor restarts only a process that has exited.
        self._working.add_done_callback(lambda _: self._on_death())

    async def stop(self) -> None:
        if self._worker and self._working:
            self._worker.stop()
            await self._working

    async def _receive(self, request: web.Request) -> web.Response:
        response = await self._receiver.receive(request)
        if "X-GitHub-Delivery" in request.headers:  # A scanner's stray request says nothing about the secret.
            self.admin.note_delivery(response.status)
        return response

    def _is_failing(self) -> bool:
        return self._worker is not None and self._worker.is_cut_off


@asynccontextmanager
async def open_service(settings: Settings, on_death: Callable[[], None]) -> AsyncIterator[Service]:
    """Open the database and an HTTP session, or raise `SettingsError` or `StorageError`.

    `on_death` is called when the worker ends.
    """
    async with AsyncExitStack() as stack:
        database = open_database(settings, is_in_a_hurry=True)
        stack.push_async_callback(database.close)
        if isinstance(database, Database):
            stack.enter_context(database.only_server())
            if settings.is_on_heroku:
                log.error(
                    "WARNING: this is Heroku, which wipes the disk at each restart, and the database is SQLite: "
                    "queued jobs, and the record of deleted answers, WILL BE LOST daily. Add Heroku Postgres"
                )
        session = await stack.enter_async_context(new_session())
        yield Service(settings, database, session, on_death)


def _favour_deliveries() -> None:
    # An acknowledgement waits for the interpreter some twenty times, by default 5 ms each while a report is parsed.
    # With this interval, the slowest of them take about 40 ms instead of 65.
    sys.setswitchinterval(0.0002)
    # What is loaded by now stays, and a collection that went through it all would stall every delivery.
    gc.collect()
    gc.freeze()


def assemble(app: App, database: BaseDatabase, secret: str, runner: Runner | None = None) -> tuple[Receiver, Worker]:
    """Return a receiver, and the worker that suits this kind of database."""
    queue, runner = Queue(database), runner or Runner(app, database)
    dispatcher = Dispatcher(app, runner, queue)
    if isinstance(database, Database):
        worker = Worker(queue, dispatcher)
    else:
        from bot.server.postgres_worker import PostgresWorker
        from bot.storage.db.postgres import PostgresDatabase

        assert isinstance(database, PostgresDatabase)
        worker = PostgresWorker(database, queue, dispatcher, runner.repo_configs)
    configs = runner.repo_configs
    return Receiver(secret, (), database, worker.wake, configs.forget, worker.give_way, configs.faqs.has_any), worker


def new_event_loop() -> asyncio.AbstractEventLoop:
    """Return uvloop's event loop, which takes a fifth more deliveries, or asyncio's on Windows, where it is absent."""
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


async def serve(settings: Settings, host: str, port: int) -> None:
    """Run the server until SIGTERM or Ctrl+C. Raise `SettingsError` or `StorageError` if it cannot start."""
    settings = with_stored_app(settings)  # Even with GITHUB_TOKEN, which is of no use to a server.
    stopping = asyncio.Event()
    loop = asyncio.get_running_loop()
    for signal_number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(signal_number, lambda *_: loop.call_soon_threadsafe(stopping.set))

    async with AsyncExitStack() as outermost, open_service(settings, on_death=stopping.set) as service:
        if settings.credentials and not settings.missing:
            service.go_live(settings.credentials, settings.secret, settings.api_url)
        else:
            log.warning("webhooks are refused until these are set: %s. See docs/setup.md", ", ".join(settings.missing))
        application = web.Application(client_max_size=MAX_DELIVERY_BYTES)
        service.add_routes(application)
        add_pages(application, settings, service.admin.overviews, lambda: service.missing, service.admin)
        setup = _offer_setup(application, settings, service, stopping)
        try:
            http = await _listen(application, host, port)
        except SettingsError:
            await service.stop()
            raise
        port = http.addresses[0][1]
        if setup:
            setup.announce(host, port)
        if not tesseract.is_installed():
            log.warning(tesseract.WHEN_MISSING)
        log.info("listening on http://%s:%d, with the database %s", host, port, service.database)
        await stopping.wait()
        log.info("stopping")
        outermost.callback(loop.call_later(_STOPPED_WITHIN, _exit_at_once).cancel)
        await asyncio.gather(http.cleanup(), service.stop())


def _exit_at_once() -> None:
    """Exit without waiting for a thread that is stuck on the database. Every acknowledged delivery is stored."""
    log.error("the database has not answered, so this is an exit without it; unfinished jobs will be resumed")
    os._exit(1)


def _offer_setup(
    application: web.Application, settings: Settings, service: Service, stopping: asyncio.Event
) -> "Setup | None":
    if not settings.can_set_up:
        if settings.missing:
            log.info("to create a new App on the set-up page instead, start without the other GH_ variables")
        return None
    from bot.server.setup.link_and_routes import Setup

    def go_live(credentials: AppCredentials, secret: str, api_url: str) -> None:
        # A worker that started during the requests' grace would never be stopped.
        if not stopping.is_set():
            service.go_live(credentials, secret, api_url)

    setup = Setup(settings, service.session, go_live)
    setup.add_routes(application)
    return setup


async def _listen(application: web.Application, host: str, port: int) -> web.AppRunner:
    # GitHub signs the bytes that it sends, and compresses nothing.
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=_REQUEST_GRACE, auto_decompress=False)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        await runner.cleanup()
        raise SettingsError(f"cannot listen on {host}:{port}: {error.strerror}; set HOST or PORT") from None
    return runner
