@echo off
rem Runs Halflight with the Java in JAVA_HOME, or else the one on PATH. HALFLIGHT_OPTS adds JVM options.
setlocal
set "java=java"
if exist "%JAVA_HOME%\bin\java.exe" set "java=%JAVA_HOME%\bin\java.exe"

set "major=0"
for /f "tokens=2 delims=.- " %%v in ('call "%java%" --version 2^>nul ^| findstr /b "openjdk java"') do set "major=%%v"
if %major% LSS 25 (
    echo halflight: no Java 25 or newer was found. Install one from https://adoptium.net and set JAVA_HOME to it. 1>&2
    exit /b 1
)

"%java%" --add-modules jdk.incubator.vector --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow ^
    -XX:MaxRAMPercentage=70 %HALFLIGHT_OPTS% -cp "%~dp0lib\*;%~dp0lib\view\*;%~dp0lib\verify\*" ^
    dev.halflight.viewer.cli.Main %*
exit /b %ERRORLEVEL%
