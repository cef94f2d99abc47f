function text = croupier_spelling(text)
  % Names as the student wrote them.
  text = regexprep(text, '\<(student_|matlab_|local\d+_)', '');
end
