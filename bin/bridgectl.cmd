@echo off
rem Each candidate is tried out, because the python3 that Windows ships is a stub that fails.
setlocal
for %%P in ("%BRIDGE_PYTHON%" py python3 python) do (
  %%P -IS -c "import sys; assert sys.version_info >= (3, 10)" >nul 2>nul && set "FOUND=%%P" && goto run
)
echo bridge needs Python 3.10 or newer and found none. Install one, or set BRIDGE_PYTHON to its path. 1>&2
exit /b 1
:run
%FOUND% -S "%~dp0bridgectl" %*
