id: tensorflow-vc-redistributable
title: TensorFlow cannot find the Visual C++ runtime
confidence: likely
labels: "area: tensorflow"
match:
  # Only a report that gives its TensorFlow rules out the older releases, which print the same for other reasons.
  - message: DLL load failed.*specified module could not be found
    frames: pywrap_tensorflow
    text: (tensorflow|\btf)\b.{0,40}\b2\.([1-9]|1\d)\b
    confidence: sure
  # Windows translates the text after the colon, so the frames decide.
  - message: DLL load failed
    frames: pywrap_tensorflow
  - message: DLL load failed while importing _?pywrap_tensorflow_internal
  - message: DLL load failed
    text: Failed to load the native TensorFlow runtime
  - message: Could not find the DLL\(s\) '?msvcp140
    confidence: sure
when:
  os: windows
  packages: {tensorflow: ">=2.1"}
unless:
  - text: DLL load failed.*(ini[tcz]iali[sz]|inizializz|inicjow|инициализаци|初始化|初期化|초기화|başlatma|error code (3221225501|-1073741795))
  - text: DLL load failed.*(Win32|%1|proc[eé]d|Prozedur|процедур|指定的程序|プロシージャ|프로시저|paging file|页面文件|denied|blocked|too long)
  - text: initialization routine failed
  # The GPU builds of TensorFlow 1 print the same when CUDA is missing.
  - text: tensorflow[-_]gpu\W{0,3}(1\.|2\.0)
  # Source lines and line numbers that only the releases before 2.1 have.
  - text: 'import_module\(mname\)|import pywrap_tensorflow # pylint|tensorflow[\\/]?_*init_*\.py", line (22|24|28|98|99),'
  - traits: 32-bit
tried: redist|vc\+\+|visual c\+\+|msvc
cause: From version 2.1, TensorFlow needs DLLs that Windows does not come with.
fixes:
  - text: >-
      Install the [Microsoft Visual C++ Redistributable (x64)](https://aka.ms/vs/17/release/vc_redist.x64.exe),
      then open a new terminal and try again.
sources:
  - https://github.com/tensorflow/docs/blob/master/site/en/install/pip.md
  - https://github.com/Unity-Technologies/ml-agents/issues/4033
examples:
  match:
    - body: |
        Traceback (most recent call last):
          File "D:\rl\venv\lib\site-packages\tensorflow\python\pywrap_tensorflow.py", line 58, in <module>
            from tensorflow.python.pywrap_tensorflow_internal import *
        ImportError: DLL load failed: Das angegebene Modul wurde nicht gefunden.
      says: Visual C++ Redistributable
  no_match:
    - |
      Traceback (most recent call last):
        File "D:\rl\venv\lib\site-packages\cv2\__init__.py", line 5, in <module>
          from .cv2 import *
      ImportError: DLL load failed: The specified module could not be found.
    - |
      I already installed the VC++ redistributable.
      ImportError: DLL load failed while importing _pywrap_tensorflow_internal: The specified module could not be found.
    - |
      Traceback (most recent call last):
        File "D:\rl\venv\lib\site-packages\tensorflow\__init__.py", line 24, in <module>
          from tensorflow.python import pywrap_tensorflow  # pylint: disable=unused-import
      ImportError: DLL load failed: The specified module could not be found.
