function [choice, is_chosen] = listdlg(varargin)
  value_of = @(name) varargin(2 * find(strcmpi(varargin(1:2:end), name)));
  question = [value_of('PromptString'), {''}];
  choice = croupier_choose('listdlg', question{1}, value_of('ListString'){1});
  is_chosen = 1;
end
