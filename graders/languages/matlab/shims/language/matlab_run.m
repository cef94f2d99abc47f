function matlab_run(path)
  [~, name] = fileparts(strrep(path, '\', '/'));
  script = ['student_' regexprep(name, '\W', '_')];
  if ~exist(script, 'file')
    croupier_lacks(sprintf('the script %s is not in the submission', path));
  end
  evalin('caller', script);
end
