function answer = questdlg(question, varargin)
  buttons = {'Yes', 'No', 'Cancel'};
  if nargin > 3
    buttons = varargin(2:end - 1);
  end
  answer = buttons{croupier_choose('questdlg', question, buttons)};
end
