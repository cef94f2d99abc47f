function description = croupier_caught(problem)
  % Describe an error. Unless MATLAB is known to raise it too, tell the grader that this machine is to blame.
  program = croupier_program();
  message = croupier_spelling(strtok(problem.message, "\n"));
  message = regexprep(message, ' near line \d+, column \d+', '');
  [place, callee] = whereabouts(problem.stack, program);
  undefined = regexp(message, '^''(\w+)'' undefined', 'tokens', 'once');
  is_excused = ~isempty(undefined) && any(strcmp(undefined{1}, program.excused));
  if is_excused
    message = sprintf('there is no function `%s` in Octave or in the submission', undefined{1});
  elseif ~isempty(undefined)
    message = sprintf('Unrecognized function or variable ''%s''.', undefined{1});
  end
  message = regexprep(message, '^self\(', 'index (');  % the string class's name for the array
  description = [message place];
  if is_excused || strcmp(problem.identifier, 'Croupier:lacks')
    croupier_ask(['lacks ' description], 0);
  elseif ~isempty(croupier_doubt())
    croupier_ask(['lacks ' croupier_doubt()], 0);
  elseif ~is_students(problem, callee, program)
    croupier_ask(['lacks Octave stopped where MATLAB may not: ' description], 0);
  end
end

function [place, callee] = whereabouts(stack, program)
  % The student's innermost line, and the function that failed below it, if any did.
  place = '';
  callee = '';
  for frame = stack(:)'
    [~, file] = fileparts(frame.file);
    origin = program.origins(strcmp(file, program.files));
    if ~isempty(origin) && frame.line > 0
      place = sprintf(' (%s, line %d)', origin{1}, frame.line);
      return
    elseif isempty(origin) && isempty(callee)
      callee = file;
    end
  end
end

function answer = is_students(problem, callee, program)
  message = problem.message;
  is_bad_index = any(strcmp(problem.identifier, {'Octave:index-out-of-bounds', 'Octave:bad-index', ...
                                                 'Octave:invalid-index'}));
  if strcmp(callee, 'matlab_error')
    answer = true;
  elseif ~isempty(callee) && ~strcmp(callee, 'croupier_host')
    answer = is_bad_index && any(strcmp(callee, {'subsref', 'subsasgn'}));
  elseif ~isempty(regexp(message, '''(class|object)''|\<0x\d+ vs|vs 0x|x0 vs|vs \d+x0|<class', 'once'))
    answer = false;  % MATLAB allows more with objects and with empty arrays
  elseif program.has_wide_text && ~isempty(regexp(message, 'nonconformant|mismatch', 'once'))
    answer = false;  % a character outside ASCII is longer here
  else
    shared = ['^''\w+'' undefined|nonconformant arguments|dimensions mismatch|has no member|cannot be indexed with|' ...
              'invalid use of undefined value|operator ''\S+'' not implemented for .*''(cell|(scalar )?struct)''|' ...
              '^(student_|local\d+_)\w+: function called with too many|some elements undefined in return list|' ...
              '^A\(I,J,...\) = X|^A\(I\) = X|resize: Invalid resizing|^conversion to matrix from ''cell'''];
    is_thrown = ~isempty(problem.identifier) && ~strncmp(problem.identifier, 'Octave:', 7);
    answer = is_bad_index || is_thrown || ~isempty(regexp(message, shared, 'once'));
  end
end
