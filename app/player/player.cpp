// The player's window, and its command line.
#include <QApplication>
#include <QFileInfo>
#include <QRegularExpression>
#include <csignal>
#include <iostream>

#include <sandtable/programs.h>

#include "app/arguments.h"
#include "app/listening.h"
#include "app/player/film_command.h"
#include "ui/nodes/node_desk.h"
#include "ui/style/language.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/window/appearance_menus.h"
#include "ui/window/launch.h"
#include "ui/window/main_window.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;

std::optional<std::chrono::milliseconds> waitFrom(const std::string& text) {
    const std::optional<Time> time = parseTime(text);
    return time >= Time() && *time <= 24 * 24h ? std::optional(std::chrono::milliseconds(*time / 1ms)) : std::nullopt;
}

std::optional<QSize> sizeFrom(const std::string& text) {
    return pictureSizeFrom(qText(text));
}

std::optional<QString> pathFrom(const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(qText(text));
}

std::optional<QString> pictureFileFrom(const std::string& text) {
    return pictureFormatOf(qText(text)) ? pathFrom(text) : std::nullopt;
}

std::optional<double> widthFrom(const std::string& text) {
    const std::optional<Quantity> width = parseQuantity(text);
    const bool length = width && (width->dimension == Dimension::Length || width->dimension == Dimension::Number);
    return length && width->value > 0 ? std::optional(width->value) : std::nullopt;
}

struct Errand {
    LaunchOptions launch;
    FilmOptions film;  ///< Made in place of all else, if it has a file.
    std::string branch;
    ListenOptions listen;
    std::optional<ThemeChoice> theme;
    std::optional<QString> language;
};

/// Returns what completes the errand once the command line is parsed.
std::function<void()> addPictureOptions(CLI::App& app, Errand& errand) {
    ShotRequest& shot = errand.launch.shot;
    FilmOptions& film = errand.film;
    CLI::Option* file = app.get_option("FILE");
    app.option_defaults()->group("Screenshots and films");
    auto* screenshot = addOption(app, "--screenshot", errand.launch.screenshot, pictureFileFrom,
                                 "a name that ends in .png, .svg or .pdf", "Save the whole window, and exit");
    screenshot->type_name("OUT.{png,svg,pdf}");
    auto* map = app.add_flag("--map", shot.map, "Only the map")->needs(screenshot, file);
    auto* chart = app.add_option("--chart", shot.chart, "Only a chart: a measure, 'queue depth' or ENTITY:FIELD");
    chart->type_name("NAME")->needs(screenshot, file)->excludes(map);

    auto* filming = addOption(app, "--film", film.file, pathFrom, "a file's name",
                              "Film the map at --speed, as MP4 or as OUT-000000.png and so on, and exit");
    filming->type_name("OUT.{mp4,png}")->needs(file);
    filming->excludes("--screenshot", "--at", "--play", "--quit-after", "--stats", "--record", "--log", "--present");
    const auto from = std::make_shared<std::optional<Time>>();
    addTimeOption(app, "--from", *from, false, "Where the film begins (default: 0)")->needs(filming);
    addTimeOption(app, "--until", film.until, true, "Where it ends (default: with the run)")->needs(filming);
    const auto rateFrom = [](const std::string& text) { return framesPerSecondFrom(qText(text)); };
    addOption(app, "--fps", film.framesPerSecond, rateFrom, "a number from 1 to 240", "Frames a second (default: 30)")
        ->type_name("N")
        ->needs(filming);
    app.add_option("--branch", errand.branch, "Of a recording (default: the last played)")
        ->type_name("NAME")
        ->needs(filming);

    const std::array shared{
        app.add_option("--follow", shot.follow, "Keep this entity in the middle")->type_name("NAME")->excludes(chart),
        addOption(app, "--across", shot.width, widthFrom, "a length such as 20km",
                  "How much ground the map's width shows")
            ->type_name("LENGTH")
            ->excludes(chart),
        app.add_flag("--clock,!--no-clock")->description("Default: yes, but not in a picture of the whole window"),
        app.add_flag("--legend,!--no-legend")->description("Likewise"),
        app.add_flag("--scale-bar,!--no-scale-bar")->description("Default: yes")};
    return [=, &shot, &film, &launch = errand.launch] {
        for (const CLI::Option* option : shared) {
            if (!option->empty() && (file->empty() || (screenshot->empty() && filming->empty()))) {
                throw CLI::RequiresError(option->get_name(), "FILE, and --screenshot or --film");
            }
        }
        const auto chosen = [](const CLI::Option* flag, bool usual) {
            return flag->empty() ? usual : flag->as<bool>();
        };
        const bool alone = shot.map || !shot.chart.empty() || !filming->empty();
        film.extras = shot.extras = {chosen(shared[2], alone), chosen(shared[3], alone), chosen(shared[4], true)};
        film.from = from->value_or(Time());
        film.speed = launch.opening.speed;
        film.pixels = launch.size.value_or(film.pixels);
        film.follow = shot.follow;
        film.width = shot.width;
        film.threads = launch.threads.value_or(0);
    };
}

/// Throws CLI::ParseError, also for --help and --version.
Errand readCommandLine(CLI::App& app, int argc, char** argv) {
    Errand errand;
    LaunchOptions& options = errand.launch;
    Opening& opening = options.opening;
    std::optional<Time> at;

    app.set_version_flag("--version", "sandtable " SANDTABLE_VERSION);
    auto* file =
        addOption(app, "FILE", opening.file, pathFrom, "a file's name", "A scenario, a track file or a recording");
    file->type_name("");
    addTimeOption(app, "--at", at, false, "Open paused at this time of the scenario")->needs(file);
    app.add_flag("--play", opening.play, "Play at once, also after --at")->needs(file);
    app.add_flag("--present", options.present, "Fill the screen with the map, and show the notes as captions")
        ->needs(file);
    addSpeedOption(app, opening.speed, "Times real time (default: the run takes a few minutes at most)");
    addOption(app, "--size", options.size, sizeFrom, "a size such as 1600x900, with sides from 200 to 8192",
              "Of the window, the screenshot or the film, in pixels")
        ->type_name("WxH");
    addOption(app, "--quit-after", options.quitAfter, waitFrom, "a time such as 6s, of at most 24 d",
              "Exit after this much wall time, counted from the first frame shown")
        ->type_name("TIME");
    addOption(app, "--stats", options.stats, pathFrom, "a file's name", "On exit, write frame counts and timings")
        ->type_name("OUT.json");
    addOption(app, "--record", options.record, pathFrom, "a file's name", "Write a recording as the run goes")
        ->type_name("OUT.sandtable")
        ->needs(file);
    addOption(app, "--log", options.log, pathFrom, "a file's name", "Write every line of the log as the run goes")
        ->type_name("OUT.{jsonl,csv}")
        ->needs(file);
    const auto themeFrom = [](const std::string& text) { return themeChoiceFrom(qText(text)); };
    addOption(app, "--theme", errand.theme, themeFrom, "light, dark or system", "The colours, for this start only")
        ->type_name("light|dark|system");
    const auto languageFrom = [](const std::string& text) { return languageChoiceFrom(qText(text)); };
    addOption(app, "--language", errand.language, languageFrom, "en, zh_CN or system",
              "The interface's language, for this start only")
        ->type_name("en|zh_CN|system");
    addThreadsOption(app, options.threads);
    addSeedOption(app, opening.options)->needs(file);
    addSetOption(app, opening.options)->needs(file);
    addReadOption(app, opening.options)->needs(file);
    const std::function<void()> complete = addPictureOptions(app, errand);
    addListenOptions(app, errand.listen)->excludes("--film");
    app.parse(argc, argv);
    complete();

    opening.at = at.value_or(Time());
    opening.play = opening.play || (!at && options.screenshot.isEmpty());
    return errand;
}

struct Outcome {
    int status = 0;
    std::optional<LaunchOptions> next;  ///< For a window that takes the place of the one that closed.
    std::shared_ptr<Centre> centre;     ///< Likewise.
};

/// Opens what the session has open, where it stands.
LaunchOptions resumption(const Session& session, const LaunchOptions& first) {
    LaunchOptions options{.threads = first.threads};
    if (session.frame() && QFileInfo::exists(session.file())) {
        options.opening = {.file = session.file(),
                           .options = session.file() == first.opening.file ? first.opening.options : LoadOptions(),
                           .speed = session.speed(),
                           .at = session.frame()->time};
    }
    return options;
}

Outcome runWindow(const Preferences& preferences, const LaunchOptions& options, std::shared_ptr<Centre> centre) {
    MainWindow window(preferences, examplesFolder());
    NodeDesk& nodes = *window.findChild<NodeDesk*>();
    nodes.adopt(std::move(centre));
    Launch launch(window, options);
    Outcome outcome;
    QObject::connect(&launch, &Launch::finished, [&outcome](int status, const QStringList& errors) {
        const QRegularExpression steersTerminal(R"([^\P{Cc}\n])");
        for (QString error : errors) {
            std::cerr << error.replace(steersTerminal, " ").toStdString() << '\n';
        }
        outcome.status = status;
        QApplication::exit();
    });
    QApplication::exec();
    launch.finish();
    if (outcome.status == 0 && !options.unattended() && window.findChild<AppearanceMenus*>()->wantsNewWindow()) {
        outcome.next = resumption(window.session(), options);
        outcome.centre = nodes.centre();
    }
    return outcome;
}

int show(const Errand& errand, char** argv) {
    const LaunchOptions& options = errand.launch;
    const bool filming = !errand.film.file.isEmpty();
    const bool unseen = filming || (!options.screenshot.isEmpty() && !options.quitAfter);
    const bool display = !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
    if ((unseen || !display) && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        if (!unseen && !options.unattended()) {
            std::cerr << "sandtable: there is no display; without one, use --screenshot, --film or sandtable-cli\n";
            return Launch::kBadInput;
        }
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    int argc = 1;
    const QApplication application(argc, argv);
    QApplication::setApplicationName("sandtable");
    QApplication::setDesktopFileName("sandtable");

    // What a script makes does not depend on whose desktop it runs on, unless it asks for that.
    const bool attended = !filming && !options.unattended();
    std::optional<QSettings> settings;
    const Preferences preferences(attended ? &settings.emplace("sandtable", "sandtable") : nullptr);
    DesktopTheme desktop;
    applyTheme();
    chooseTheme(errand.theme.value_or(attended ? rememberedTheme(preferences) : ThemeChoice::Light));
    if (attended) {
        desktop.followSession();
    }
    useLanguage(errand.language.value_or(attended ? rememberedLanguage(preferences) : "en"));
    if (filming) {
        return filmFromCommandLine(options.opening, errand.branch, errand.film);
    }

    Outcome outcome = runWindow(preferences, options, listenIfAsked(errand.listen));
    while (outcome.next) {
        useLanguage(rememberedLanguage(preferences));
        outcome = runWindow(preferences, *outcome.next, std::move(outcome.centre));
    }
    return outcome.status;
}

}  // namespace

int runPlayer(int argc, char** argv) {
    // A limit on the size of files is then an error to report, as a full disk is.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    try {
        checkLimits();
        CLI::App app("Plays a scenario, a track file or a recording on a map.", "sandtable");
        try {
            return show(readCommandLine(app, argc, argv), argv);
        } catch (const CLI::ParseError& error) {
            return app.exit(error) == 0 ? 0 : Launch::kBadInput;
        }
    } catch (const std::exception& error) {
        std::cerr << "sandtable: " << error.what() << '\n';
        const bool badInput = dynamic_cast<const BadInput*>(&error) != nullptr;
        return badInput ? Launch::kBadInput : Launch::kRunFailed;
    }
}

}  // namespace sandtable
