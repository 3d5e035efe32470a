@echo off
rem Runs Nonet on Windows. JAVA_HOME picks the JDK, and NONET_JAVA_OPTS passes options to it.
setlocal

set "NONET_JAVA=java"
if defined JAVA_HOME set "NONET_JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME (if not exist "%NONET_JAVA%" goto missing) else (where /q java || goto missing)

"%NONET_JAVA%" -Xlog:disable -XX:-UsePerfData -XX:CompileCommand=quiet ^
  "-XX:CompileCommand=CompileThresholdScaling,dev.nonet.engine.sliced.VectorKernel::*,0.02" ^
  %NONET_JAVA_OPTS% -jar "%~dp0..\lib\nonet.jar" %*
exit /b %ERRORLEVEL%

:missing
echo nonet: cannot find java. Install a JDK, 17 or later, or set JAVA_HOME. 1>&2
exit /b 2
