@echo off
rem Runs Nonet on Windows. JAVA_HOME picks the JDK, and NONET_JAVA_OPTS passes options to it.
setlocal

set "NONET_JAVA=java"
if defined JAVA_HOME set "NONET_JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME (if not exist "%NONET_JAVA%" goto missing) else (where /q java || goto missing)

"%NONET_JAVA%" -Xlog:disable -XX:+UnlockDiagnosticVMOptions -XX:+DisplayVMOutputToStderr -XX:-UsePerfData ^
  -XX:Tier3BackEdgeThreshold=3000 -XX:FreqInlineSize=60 -XX:InlineSmallCode=500 -XX:CompileCommand=quiet ^
  "-XX:CompileCommand=CompileThresholdScaling,*.VectorKernel::*,0.02" ^
  %NONET_JAVA_OPTS% -jar "%~dp0..\lib\nonet.jar" %*
if not "%ERRORLEVEL%"=="1" exit /b %ERRORLEVEL%

rem A JVM that fails to start exits with 1 too, which means "no solution".
"%NONET_JAVA%" %NONET_JAVA_OPTS% --dry-run -jar "%~dp0..\lib\nonet.jar" >nul 2>&1 || exit /b 2
exit /b 1

:missing
echo nonet: cannot find java. Install a JDK, 17 or later, or set JAVA_HOME. 1>&2
exit /b 2
